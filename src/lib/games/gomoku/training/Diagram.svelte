<!-- @component A small picture of the stones round a position's first move. It fills its parent's width. -->
<script lang="ts">
  import { COLOURS, columnOf, rowOf, type Point } from '../rules/board';
  import type { Transcript } from '../rules/game';

  let { position }: { position: Transcript } = $props();

  const { size, setup, moves } = $derived(position);
  const spot = (point: Point): { cx: number; cy: number } => ({
    cx: columnOf(size, point) - columnOf(size, moves[0]),
    cy: rowOf(size, point) - rowOf(size, moves[0]),
  });
  const GRID = [-3, -2, -1, 0, 1, 2, 3].map((line) => `M-4 ${line}h8M${line} -4v8`).join('');
</script>

<svg viewBox="-3.55 -3.55 7.1 7.1" aria-hidden="true">
  <path d={GRID} />
  {#each COLOURS as colour (colour)}
    {#each setup[colour] as point (point)}<circle class={colour} r="0.44" {...spot(point)} />{/each}
  {/each}
  <circle class="move" r="0.32" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 10px;
    background: #e6b86e;
    forced-color-adjust: none;
  }

  path {
    stroke: #8a5c22;
    stroke-width: 0.05;
  }

  .black {
    fill: #1f2124;
  }

  .white {
    fill: #faf8f2;
  }

  .move {
    fill: #e6b86e;
    stroke: #d92c14;
    stroke-width: 0.16;
  }
</style>
