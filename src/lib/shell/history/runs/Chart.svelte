<!-- @component Each run as a dot, oldest first and better higher, under the personal best's line. -->
<script lang="ts">
  import type { Table } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { formatDate } from '$lib/i18n/format';
  import type { ChartPoint } from '$lib/records/queries/figures';
  import { figureText, markText } from '../../result/final-score';
  import { axisMarks } from './axis';

  let { points, by }: { points: ChartPoint[]; by: Table['by'] } = $props();

  const values = $derived(points.map(({ value }) => value));
  /** From the top of the chart down. */
  const marks = $derived.by(() => {
    if (points.length === 0) return [];
    const rising = axisMarks(by, Math.min(...values), Math.max(...values));
    return by === 'time' ? rising : rising.reverse();
  });
  const last = $derived(points.at(-1));
  const best = $derived(last?.best ?? null);
  const [from, to] = $derived([points.at(0), last].map((it) => it && formatDate(it.date)));

  const x = ({ index }: ChartPoint): number => (last?.index ? (100 * index) / last.index : 50);
  const y = (value: number): number =>
    (100 * (value - marks[0])) / (marks[marks.length - 1] - marks[0]);

  // Round caps on lines of no length make dots that stay round however the chart is stretched.
  const dot = (point: ChartPoint): string => `M${x(point)} ${y(point.value)}h0`;
  const peak = $derived(points.find((point) => point.value === best && point.best === best));
  const steps = $derived(
    points
      .flatMap((point) => (point.best === null ? [] : [[x(point), y(point.best)]]))
      .map(([x, y], at) => (at === 0 ? `M${x} ${y}` : `H${x}V${y}`))
      .join(''),
  );
</script>

<figure>
  <ol class="muted" aria-label={t('history.axis')}>
    {#each marks as mark (mark)}
      <li>{markText(by, mark)}</li>
    {/each}
  </ol>
  <svg
    viewBox="0 0 100 100"
    preserveAspectRatio="none"
    role="img"
    aria-label={from && to ? t('history.chart', { from, to }) : t('history.empty')}
  >
    <path class="grid" d={marks.map((mark) => `M0 ${y(mark)}H100`).join('')} />
    <path class="dots" d={points.map(dot).join('')} />
    <path class="best" d={steps} />
    {#if peak}<path class="peak" d={dot(peak)} />{/if}
  </svg>
  <p class="muted" aria-hidden="true"><span>{from}</span><span>{from === to ? '' : to}</span></p>
  <figcaption>
    {t('history.personalBest')} <b>{best === null ? '–' : figureText(by, best)}</b>
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template: 'caption caption' 'axis plot' '. dates' / minmax(2.4em, auto) minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    font-size: min(0.72rem, 4vw);
    line-height: 1.2;
  }

  figcaption {
    grid-area: caption;
  }

  figcaption::before {
    content: '';
    display: inline-block;
    width: 16px;
    margin-right: 6px;
    border-top: 2px solid var(--accent);
    vertical-align: middle;
  }

  b {
    color: var(--accent);
  }

  /* Each label is centred on its line, so the first and last overhang by half. */
  ol {
    display: flex;
    flex-direction: column;
    grid-area: axis;
    justify-content: space-between;
    margin: -0.6em 0;
    padding: 0;
    font-variant-numeric: tabular-nums;
    list-style: none;
    text-align: end;
  }

  svg {
    grid-area: plot;
    width: 100%;
    height: clamp(4em, 30vh - 136px, 200px);
    overflow: visible;
  }

  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .grid {
    stroke: var(--line);
  }

  .best,
  .peak {
    stroke: var(--accent);
    stroke-width: 2;
  }

  .peak {
    stroke-width: 10;
  }

  .dots {
    stroke: var(--line-strong);
    stroke-width: 5;
  }

  p {
    display: flex;
    grid-area: dates;
    justify-content: space-between;
    height: 1.2em;
    margin-top: -2px;
    white-space: nowrap;
  }

  @media (forced-colors: active) {
    .best,
    .peak,
    .dots {
      stroke: CanvasText;
    }
  }
</style>
