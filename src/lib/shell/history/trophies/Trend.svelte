<!-- @component A table's last few results as a small line, better higher. -->
<script lang="ts">
  import { t } from '$lib/i18n';

  let { values, lowerIsBetter }: { values: number[]; lowerIsBetter: boolean } = $props();

  const merits = $derived(values.map((value) => (lowerIsBetter ? -value : value)));
  const least = $derived(Math.min(...merits));
  const span = $derived(Math.max(...merits) - least);
  const points = $derived(
    merits.map((merit, at) => {
      const height = span === 0 ? 0.5 : (merit - least) / span;
      return `${(24 * at) / (merits.length - 1)} ${10 * (1 - height)}`;
    }),
  );

  /** The later half of the runs against the earlier half. */
  const direction = $derived.by(() => {
    const half = Math.floor(merits.length / 2);
    const gain = merits.slice(-half).reduce((sum, merit, at) => sum + merit - merits[at], 0);
    return gain === 0 ? 'steady' : gain > 0 ? 'better' : 'worse';
  });
</script>

<svg viewBox="-2 -2 28 14" role="img" aria-label={t(`history.trends.${direction}`)}>
  <path d="M{points.join('L')}" />
  <path class="last" d="M{points.at(-1)}h0" />
</svg>

<style>
  svg {
    flex: 0 1 2.3em;
    min-width: 0;
    height: 1.15em;
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .last {
    stroke-width: 4;
  }

  @media (forced-colors: active) {
    svg {
      stroke: LinkText;
    }
  }
</style>
