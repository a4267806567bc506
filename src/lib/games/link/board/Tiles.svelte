<!-- @component The tiles, as buttons in reading order, with the keyboard's cursor and their slides. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { afterPaint } from '$lib/platform/after-paint';
  import { isShortcut, touchScreen } from '$lib/platform/input';
  import { offerFocus } from '$lib/ui/overlays/focus';
  import {
    kindOf,
    occupiedCells,
    type Board,
    type Cell,
    type Pair,
    type Tile,
  } from '../rules/board';
  import { ARROWS, nearest, step } from '../input/cursor';
  import { extras } from '../view/on-need.svelte';
  import type { Face } from '../pictures/faces.svelte';
  import { presses } from '../input/presses';
  import type { Spot } from './fit';
  import type { Selection } from '../input/selection.svelte';
  import TileFace from './TileFace.svelte';

  interface Props {
    /** A new object whenever a tile has gone or moved. */
    board: Board;
    turned: boolean;
    faces: Face[];
    hint: Pair | null;
    selection: Selection;
    /** Whether the board takes input. */
    active: boolean;
    /** Whether it does so now, and is not paused. */
    playing: boolean;
    spot: (cell: Cell) => Spot;
    nameOf: (tile: Tile, spot: Spot) => string;
  }

  let { board, turned, faces, hint, selection, active, playing, spot, nameOf }: Props = $props();
  let group: HTMLElement;
  let cursor: Spot = $state.raw({ x: 0, y: 0 });
  let lastCells: Board['cells'] = [];

  const tiles = $derived(
    occupiedCells(board)
      .map((cell) => ({ cell, tile: board.cells[cell], ...spot(cell) }))
      .sort((a, b) => a.y - b.y || a.x - b.x),
  );
  const current = $derived(nearest(tiles, cursor));

  const buttonOf = (tile?: Tile): HTMLElement | null => group.querySelector(`[value="${tile}"]`);
  const focusCursor = (): void => buttonOf(current?.tile)?.focus({ preventScroll: true });

  function onpress(tile: Tile, byPointer: boolean): void {
    selection.pick(tile);
    if (!byPointer) void tick().then(() => active && group?.isConnected && focusCursor());
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!active || !current || isShortcut(event)) return;
    const arrow = ARROWS[event.key];
    const inside = group.contains(document.activeElement);
    if (event.key.toLowerCase() === 'f') selection.toggleLight(current.tile);
    // A held Enter would select and deselect without end.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (!arrow && (event.key !== 'Enter' || event.target !== document.body)) return;
    event.preventDefault();
    if (arrow && inside) cursor = step(tiles, current, arrow);
    focusCursor();
  }

  // So that a screen reader names a tile at once. Under a finger, the ring would look like a pick.
  $effect(() => {
    if (!playing || touchScreen.current) return;
    return afterPaint(() => offerFocus(buttonOf(current?.tile)));
  });

  $effect(() => {
    const { cells } = board;
    untrack(() => extras.slide?.(lastCells, board, turned, buttonOf));
    lastCells = cells;
  });
</script>

<svelte:window {onkeydown} />

<div
  bind:this={group}
  {@attach presses({ onpress, onhold: (tile) => selection.toggleLight(tile) })}
>
  <!-- Over plain numbers, so that a pair wakes only the tiles that it changes. -->
  {#each tiles.map(({ cell }) => cell) as cell (cell)}
    {const tile = $derived(board.cells[cell])}
    {const at = $derived(spot(cell))}
    {const selected = $derived(tile === selection.selected)}
    {const hinted = $derived(hint?.includes(cell) ?? false)}
    {const tabindex = $derived(cell === current?.cell ? 0 : -1)}
    <button
      class="cell"
      style:--x={at.x}
      style:--y={at.y}
      value={tile}
      aria-label={nameOf(tile, at)}
      aria-pressed={selected}
      {tabindex}
      disabled={!active}
      onfocus={() => (cursor = at)}
    >
      <TileFace
        face={faces[kindOf(tile)]}
        marks={{
          selected,
          hinted,
          lit: kindOf(tile) === selection.litKind,
          dimmed: selection.litKind !== null && kindOf(tile) !== selection.litKind,
          blocked: selection.blocked.includes(tile),
        }}
      />
    </button>
  {/each}
</div>

<style>
  button {
    padding: 0;
    border: 0;
    border-radius: 20%;
    background: none;
    touch-action: none;
  }

  button:enabled {
    cursor: pointer;
  }

  button[aria-pressed='true'] {
    z-index: 1;
  }

  /* One ring stands out from the table, and the other from the pale tiles and all their marks. */
  button:focus-visible {
    z-index: 2;
    outline: 3px solid #b517e0;
    outline-offset: -2px;
    box-shadow: 0 0 0 3px #fff;
  }

  @media (hover: hover) {
    button:enabled:hover {
      --tile-face: #ffeab0;
      --tile-side: #d08a1d;
    }
  }
</style>
