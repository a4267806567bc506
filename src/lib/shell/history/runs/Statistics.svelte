<!-- @component The figures of the filtered records. It holds its size while they are gathered. -->
<script lang="ts">
  import type { Table } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatNumber, formatPercent } from '$lib/i18n/format';
  import type { Figures } from '$lib/records/queries/figures';
  import type { Order } from '$lib/records/queries/history';
  import Stat from '$lib/ui/Stat.svelte';
  import { figureText } from '../../result/final-score';
  import Chart from './Chart.svelte';
  import Tally from '../../names/Tally.svelte';

  const NONE = '–';

  interface Props {
    figures: Figures | null;
    order: Order;
    /** Given for a single table: results of different tables cannot be compared. */
    by: Table['by'] | undefined;
  }

  let { figures, order, by }: Props = $props();

  const average = $derived(figures?.average ?? null);
  const winRate = $derived(figures?.winRate ?? null);
  const hasResults = $derived(by === 'tally' || winRate !== null);
</script>

<section class="card stack" aria-label={t('history.statistics')} aria-busy={!figures}>
  <div>
    <Stat
      label={order === 'best' ? t('history.rankedRuns') : t('history.runs')}
      value={figures ? formatNumber(figures.runs) : NONE}
    />
    {#if by && by !== 'tally'}
      <Stat
        label={by === 'time' ? t('history.averageWin') : t('history.average')}
        value={average === null ? NONE : figureText(by, average)}
      />
    {/if}
    {#if winRate !== null}<Stat label={t('history.winRate')} value={formatPercent(winRate)} />{/if}
  </div>
  {#if by === 'tally'}
    <Tally rows={figures?.tally ?? []} />
  {:else if by}
    <Chart points={figures?.chart ?? []} {by} />
  {/if}
  <small class="muted">
    {#if figures?.unlisted}
      {t('history.unlisted', { count: figures.unlisted })}
    {:else if figures?.playedOn && hasResults}
      {t('history.playedOn', { count: figures.playedOn })}
    {/if}
  </small>
</section>

<style>
  section {
    --stat-size: 1.1rem;
    --gap: 6px;
    padding: 10px 14px 6px;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 10px;
  }

  div > :global(*) {
    flex: 0 1 30%;
  }

  /* Its line is kept free, so that the rows stay put when the figures come. */
  small {
    min-height: 1.2em;
    font-size: 0.72rem;
    line-height: 1.2;
  }
</style>
