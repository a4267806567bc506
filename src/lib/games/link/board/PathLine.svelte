<!-- @component The line that joins a pair, through points in its parent's pixels. -->
<script lang="ts">
  import type { Spot } from './fit';

  let { points, dashed = false }: { points: Spot[]; dashed?: boolean } = $props();
  const line = $derived(points.map(({ x, y }) => `${x},${y}`).join(' '));
</script>

<svg class={{ dashed }} aria-hidden="true">
  <polyline class="edge" points={line} />
  <polyline points={line} />
</svg>

<style>
  svg {
    --thickness: calc(var(--tile) * 0.09);
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: #ffc53d;
    stroke-width: var(--thickness);
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .edge {
    stroke: #7a3c00;
    stroke-width: calc(var(--thickness) + 3px);
  }

  .dashed {
    stroke-dasharray: 0 calc(var(--thickness) * 2.2);
  }
</style>
