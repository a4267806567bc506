<!-- @component The figures of the filtered records. It holds its size while they are gathered. -->
<script lang="ts">
  import type { Table } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatNumber, formatPercent, formatTicks } from '$lib/i18n/format';
  import type { Figures } from '$lib/records/queries/figures';
  import Stat from '$lib/ui/Stat.svelte';
  import Chart from './Chart.svelte';
  import Tally from './Tally.svelte';

  const NONE = '–';

  /** `by` is given for a single table: results of different tables cannot be compared. */
  let { figures, by }: { figures: Figures | null; by: Table['by'] | undefined } = $props();

  const format = (value: number): string =>
    by === 'time' ? formatTicks(value, true) : formatNumber(value);
  const winRate = $derived(figures?.runs ? formatPercent(figures.wins / figures.runs) : NONE);
  const average = $derived(figures?.average ?? null);
</script>

<section class="card stack" aria-label={t('history.statistics')} aria-busy={!figures}>
  <div>
    <Stat label={t('history.runs')} value={figures ? formatNumber(figures.runs) : NONE} />
    {#if by !== 'tally'}<Stat label={t('history.winRate')} value={winRate} />{/if}
    {#if by && by !== 'tally'}
      <Stat label={t('history.average')} value={average === null ? NONE : format(average)} />
    {/if}
    <Stat label={t('history.streak')} value={figures?.streak ?? NONE} />
  </div>
  {#if by === 'tally'}
    <Tally rows={figures?.tally ?? []} />
  {:else if by}
    <Chart points={figures?.chart ?? []} lowerIsBetter={by === 'time'} {format} />
  {/if}
</section>

<style>
  section {
    --stat-size: 1.1rem;
    padding: 12px 14px;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 10px;
  }

  div > :global(*) {
    flex: 1;
  }
</style>
