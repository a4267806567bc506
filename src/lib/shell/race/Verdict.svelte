<!-- @component A race's two results side by side, and how all races against that name stand. -->
<script lang="ts">
  import type { Rival } from '$lib/core/run';
  import { t } from '$lib/i18n';
  import { tallyAgainst } from '$lib/records/queries/rivals';
  import type { RunRecord } from '$lib/records/record';
  import { versus } from '$lib/records/share/rivalry';
  import Icon from '$lib/ui/Icon.svelte';
  import { TROPHY } from '$lib/ui/icons';
  import { finalScoreText } from '../result/final-score';
  import { rivalName } from './race';

  /** The tally waits until the record is `stored`, so that it counts this race. */
  let {
    record,
    rival,
    stored = true,
  }: { record: RunRecord; rival: Rival; stored?: boolean } = $props();

  const { by } = $derived(record.table);
  const verdict = $derived(versus(by, record, rival));
  const sides = $derived([
    { name: t('race.you'), final: record, won: verdict === 'won' },
    { name: rivalName(rival), final: rival, won: verdict === 'lost' },
  ]);
  const tally = $derived(stored && !rival.own ? tallyAgainst(rival.name).catch(() => null) : null);
</script>

<div class="verdict">
  <dl>
    {#each sides as { name, final, won }, side (side)}
      <div class={{ won }}>
        <dt class="label">
          {#if won && side === 0}<Icon path={TROPHY} size={15} />{/if}<span>{name}</span>
        </dt>
        <dd class="display">{finalScoreText(by, final)}</dd>
      </div>
    {/each}
  </dl>
  {#if !rival.own}
    <p class="muted">
      {#await tally then counts}
        {#if counts}{t('race.tally', { ...counts, name: rivalName(rival) })}{/if}
      {/await}
    </p>
  {/if}
</div>

<style>
  .verdict {
    text-align: center;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }

  dl div {
    padding: 4px 6px;
    border: 2px solid var(--line);
    border-radius: var(--radius);
  }

  dl .won {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  dt {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  dd {
    font-size: 1.45rem;
    line-height: 1.15;
  }

  p {
    min-height: 1.45em;
    margin-top: 4px;
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
</style>
