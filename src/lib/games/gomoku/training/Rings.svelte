<!-- @component Rings round the stones that a hint speaks of. -->
<script lang="ts">
  import { boardWidth, spotOf, STONE_RADIUS } from '../board/geometry';
  import type { Point } from '../rules/board';

  let { size, points }: { size: number; points: Point[] } = $props();
</script>

<svg viewBox="0 0 {boardWidth(size)} {boardWidth(size)}" aria-hidden="true">
  {#each points as point (point)}
    {const { x, y } = $derived(spotOf(size, point))}
    <circle cx={x} cy={y} r={STONE_RADIUS - 1} />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: #1273ff;
    stroke-width: 6;
    pointer-events: none;
  }
</style>
