<!-- @component A table's best record, with its stars and what the next one takes. -->
<script lang="ts">
  import { figureOf, isFailure, MOST_STARS, starsOf } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import type { RunRecord } from '$lib/records/record';
  import Stars from '$lib/ui/Stars.svelte';
  import { findGame, getGames } from '../../contract/games';
  import { figureText } from '../../result/final-score';
  import { nextStarText } from '../../result/next-star';
  import { players } from '../record-text';
  import Cup from '../trophies/Cup.svelte';

  let { record }: { record: RunRecord } = $props();

  const games = getGames();
  const { table } = $derived(record);
  const figure = $derived(figureOf(table.by, record));
  const game = $derived(findGame(games, record.game));
  const stars = $derived(game ? starsOf(game.scale, table, record) : null);
  const goal = $derived(game ? nextStarText(game, table, record) : '');
</script>

{#if figure > 0}
  <section class="card" aria-label={t('history.best')}>
    {#if !(game && isFailure(game.scale, table, record))}<div class="cup">
        <Cup share={(stars ?? 0) / MOST_STARS} />
      </div>{/if}
    <div class="holder">
      <b class="display">{figureText(table.by, figure)}</b>
      <small class="muted"><bdi>{players(record)}</bdi></small>
    </div>
    {#if stars !== null}
      <div class="stars"><Stars count={stars} /><small class="muted">{goal}</small></div>
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    padding: 8px 14px;
    background: var(--accent-wash);
    line-height: 1.15;
  }

  .cup {
    width: 44px;
  }

  .holder {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  b {
    font-size: 1.5rem;
    white-space: nowrap;
  }

  .stars {
    display: grid;
    justify-items: end;
    gap: 2px;
    font-size: 1.35rem;
    text-align: end;
  }

  small {
    font-size: 0.75rem;
  }
</style>
