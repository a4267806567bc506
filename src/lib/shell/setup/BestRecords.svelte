<!-- @component The top of one table, and what its stars take. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Table } from '$lib/core/rules';
  import { MOST_STARS, parOf } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import { bestRecords, hasEarned } from '$lib/records/queries/rankings';
  import { tallyOf } from '$lib/records/queries/tally';
  import { tableKey } from '$lib/records/record';
  import Stars from '$lib/ui/Stars.svelte';
  import type { Game } from '../contract/game';
  import { historyPath } from '../history/history-path';
  import { shownName } from '../names/names';
  import Tally from '../names/Tally.svelte';
  import { finalScoreText, markText } from '../result/final-score';
  import { winText } from '../result/next-star';

  const SHOWN = 3;

  let { game, table }: { game: Game; table: Table } = $props();

  const key = $derived(tableKey(game.id, table));
  const reading = $derived(bestRecords(key, SHOWN).then((records) => records.filter(hasEarned)));
  const marks = $derived(parOf(game.scale, table)?.map((mark) => markText(table.by, mark)));
</script>

<section class="card stack">
  <header>
    <h2>{table.by === 'tally' ? t('setup.tally') : t('run.best')}</h2>
    <a class="button quiet" href={resolve(historyPath(game.id, table))}>{t('app.history')}</a>
  </header>
  {#if table.by === 'tally'}
    {#await tallyOf(game.id, table) then rows}
      {#if rows.length > 0}
        <Tally rows={rows.slice(0, SHOWN)} />
      {:else}
        <p class="muted">{t('run.noTally')}</p>
      {/if}
    {:catch}
      <p class="muted">{t('setup.recordsUnread')}</p>
    {/await}
  {:else}
    <div class="records">
      {#await reading then records}
        {#if records.length > 0}
          <ol>
            {#each records as record, index (record.id)}
              <li>
                <span class="muted">{index + 1}</span>
                <bdi>{shownName(record.names[0])}</bdi>
                <b class="display">{finalScoreText(table.by, record)}</b>
              </li>
            {/each}
          </ol>
        {:else}
          <p class="muted">{t('run.noRecords')}</p>
        {/if}
      {:catch}
        <p class="muted">{t('setup.recordsUnread')}</p>
      {/await}
    </div>
  {/if}
  {#if marks}
    <dl>
      {#each [winText(game, table), ...marks].slice(-MOST_STARS) as mark, index (index)}
        <div>
          <dt><Stars count={index + 1} /></dt>
          <dd class="display">{mark}</dd>
        </div>
      {/each}
    </dl>
  {/if}
</section>

<style>
  section {
    --gap: 8px;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: -10px -12px -8px 0;
  }

  header a,
  li:first-child b {
    color: var(--accent);
  }

  .records {
    min-height: 1.9rem;
  }

  ol {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 12px;
    padding: 3px 0;
    font-variant-numeric: tabular-nums;
  }

  bdi {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    padding-top: 10px;
    border-top: 1px solid var(--line);
    text-align: center;
  }
</style>
