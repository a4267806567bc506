<script lang="ts">
  import { centreOf } from './brush';
  import { shapesOf } from './outline';
  import { portalColour } from './palette';
  import { GOLD } from './sprites';
  import { boardFromRows, EXIT, START } from '../rules/board';
  import { chosenPalette } from '../preferences/preferences';

  let { rows }: { rows: string[] } = $props();

  const board = $derived(boardFromRows(rows));
  const { ground, walls } = $derived(shapesOf(board));
  const palette = $derived(chosenPalette());
  const radius = $derived(Math.max(0.45, Math.max(board.width, board.height) / 40));

  function colourOf(tile: string): string {
    if (tile === START) return palette.snake.fill;
    return tile === EXIT ? GOLD : portalColour(tile);
  }
</script>

<svg viewBox="0 0 {board.width} {board.height}" aria-hidden="true">
  <path d={ground} fill={palette.ground} />
  <path d={walls} fill={palette.wall.edge} />
  {#each [...board.tiles.matchAll(/[^#.]/g)] as { 0: tile, index } (index)}
    {const { x, y } = $derived(centreOf(board, index))}
    <circle cx={x} cy={y} r={radius} fill={colourOf(tile)} stroke={palette.ground} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 36vh;
    aspect-ratio: 3 / 2;
    overflow: visible;
    stroke-width: 0.1;
  }
</style>
