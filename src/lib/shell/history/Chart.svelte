<!-- @component Each run as a dot, oldest first and better higher, under the personal best's line. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDate } from '$lib/i18n/format';
  import type { ChartPoint } from '$lib/records/queries/figures';

  interface Props {
    points: ChartPoint[];
    lowerIsBetter: boolean;
    format: (value: number) => string;
  }

  let { points, lowerIsBetter, format }: Props = $props();

  const values = $derived(points.flatMap(({ value, best }) => [value, best ?? value]));
  const least = $derived(Math.min(...values));
  const span = $derived(Math.max(...values) - least);
  const best = $derived(points.at(-1)?.best ?? null);
  const [from, to] = $derived([points[0], points.at(-1)].map((it) => it && formatDate(it.date)));

  const x = (index: number): number =>
    points.length === 1 ? 50 : (100 * index) / (points.length - 1);

  function y(value: number): number {
    const share = span === 0 ? 0.5 : (value - least) / span;
    return 100 * (lowerIsBetter ? share : 1 - share);
  }

  // Round caps on lines of no length make dots that stay round however the chart is stretched.
  const dots = $derived(points.map(({ value }, at) => `M${x(at)} ${y(value)}h0`).join(''));
  const steps = $derived(
    points
      .flatMap(({ best }, at) => (best === null ? [] : [[x(at), y(best)]]))
      .map(([x, y], at) => (at === 0 ? `M${x} ${y}` : `H${x}V${y}`))
      .join(''),
  );
</script>

<figure>
  <svg
    viewBox="0 0 100 100"
    preserveAspectRatio="none"
    role="img"
    aria-label={from && to ? t('history.chart', { from, to }) : t('history.empty')}
  >
    <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
    <path class="best" d={steps} />
    <path class="dots" d={dots} />
  </svg>
  <p class="muted" aria-hidden="true"><span>{from}</span><span>{to}</span></p>
  <figcaption>
    {t('history.personalBest')} <b>{best === null ? '–' : format(best)}</b>
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    gap: 8px;
    margin: 0;
    font-size: 0.8rem;
  }

  figcaption {
    order: -1;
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

  svg {
    width: 100%;
    height: clamp(56px, 12vh, 140px);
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

  .best {
    stroke: var(--accent);
    stroke-width: 2;
  }

  .dots {
    stroke: var(--muted);
    stroke-width: 6;
  }

  p {
    display: flex;
    justify-content: space-between;
    height: 1.2em;
    font-size: min(1em, 5vw);
    line-height: 1.2;
  }

  @media (forced-colors: active) {
    .best,
    .dots {
      stroke: CanvasText;
    }
  }
</style>
