<!-- @component The hollows in which tiles lie, all as one shape. -->
<script lang="ts">
  import type { Fit, Spot } from '../board/fit';

  let { spots, fit }: { spots: Spot[]; fit: Fit } = $props();
</script>

<svg viewBox="-.24 -.24 {fit.columns} {fit.rows}" preserveAspectRatio="none" aria-hidden="true">
  <path d={spots.map(({ x, y }) => `M${x} ${y}h.52v.52h-.52z`).join('')} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 0.36;
    stroke-linejoin: round;
    opacity: 0.06;
  }
</style>
