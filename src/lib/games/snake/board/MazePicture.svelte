<script lang="ts">
  import { worldOf } from '../levels/worlds';
  import { chosenPalette } from '../preferences/preferences';
  import { ARROWS, boardFromRows, DOOR, EXIT, isPortal, KEY, START } from '../rules/board';
  import { arrowArt, BEETLE_ART, circle, DARK, DOOR_ART, faceArt, KEY_ART } from './art';
  import { OPEN_EXIT_ART, solid, type Art } from './art';
  import { centreOf } from './brush';
  import Drawing from './Drawing.svelte';
  import { shapesOf } from './outline';
  import { portalColour } from './palette';

  /** A `bare` picture is too small for anything but the walls. */
  let { rows, bare = false }: { rows: string[]; bare?: boolean } = $props();

  const board = $derived(boardFromRows(rows));
  const { ground, walls } = $derived(shapesOf(board));
  const palette = $derived(chosenPalette(worldOf(board.tiles)?.ground));
  const size = $derived(Math.max(1, Math.max(board.width, board.height) / 20));

  function look(tile: string): { art: Art; size?: number; turn?: number } {
    if (ARROWS.includes(tile))
      return { art: arrowArt(palette.ink), turn: 90 * (ARROWS.indexOf(tile) - 1) };
    if (tile === DOOR) return { art: DOOR_ART };
    if (tile === START) return { art: faceArt(palette.snake), size };
    if (tile === KEY) return { art: KEY_ART, size };
    if (tile === EXIT) return { art: OPEN_EXIT_ART, size };
    if (!isPortal(tile)) return { art: BEETLE_ART, size };
    const hole = { d: circle(0, 0, 0.28), fill: DARK };
    return { art: [{ ...solid(circle(0, 0, 0.44), DARK), fill: portalColour(tile) }, hole], size };
  }
</script>

<svg class={{ bare }} viewBox="0 0 {board.width} {board.height}" aria-hidden="true">
  <path d={ground} fill={palette.ground} />
  <path d={walls} fill={palette.wall.edge} />
  {#each bare ? [] : [...board.tiles.matchAll(/[^#.]/g)] as { 0: tile, index } (index)}
    <Drawing {...look(tile)} {...centreOf(board, index)} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 36vh;
    aspect-ratio: 6 / 5;
    overflow: visible;
  }

  .bare {
    aspect-ratio: 1;
  }
</style>
