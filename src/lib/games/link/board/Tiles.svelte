<!-- @component The tiles, as buttons in reading order, and their slides. A button's value is its tile. -->
<script lang="ts" module>
  /** What one player is doing with the tiles. Without it, their buttons are disabled. */
  export interface Picks {
    selected: Tile | null;
    /** Twins that were picked although no path joins them, or a tile that is held. */
    blocked: Tile[];
    litKind: number | null;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { reducedMotion } from '$lib/ui/theme';
  import type { Face } from '../pictures/faces.svelte';
  import { kindOf, type Board, type Cell, type Pair, type Tile } from '../rules/board';
  import { isHidden, specialsAt } from '../rules/mechanics';
  import { readingOrder, spotOf } from './fit';
  import { describeTile } from './tile-name';
  import TileFace from './TileFace.svelte';

  const SLIDE_MS = 220;

  interface Props {
    /** A new object whenever a tile has gone or moved. */
    board: Board;
    turned: boolean;
    faces: Face[];
    hint?: Pair;
    picks?: Picks;
    /** The one tile that Tab reaches. */
    cursor?: Cell;
  }

  let { board, turned, faces, hint, picks, cursor }: Props = $props();
  let group: HTMLElement;
  let lastCells: Board['cells'] = [];

  // Plain numbers, so that a pair wakes only the tiles that it changes.
  const cells = $derived(readingOrder(board, turned).map(({ cell }) => cell));
  const width = $derived(board.width);
  const litKind = $derived(picks?.litKind ?? null);

  /** The button itself slides, so a tap on a moving tile is a tap on the tile that is seen. */
  function slideFrom(before: Board['cells']): void {
    if (reducedMotion()) return;
    cells.forEach((cell, index) => {
      const was = before.indexOf(board.cells[cell]);
      if (was === cell || was < 0) return;
      const [from, to] = [was, cell].map((at) => spotOf(board, turned, at));
      group.children[index].animate(
        { translate: [`${(from.x - to.x) * 100}% ${(from.y - to.y) * 100}%`, '0 0'] },
        { duration: SLIDE_MS, easing: 'cubic-bezier(.5, 0, .5, 1)' },
      );
    });
  }

  $effect(() => {
    untrack(() => slideFrom(lastCells));
    lastCells = board.cells;
  });
</script>

<div bind:this={group}>
  {#each cells as cell (cell)}
    {const tile = $derived(board.cells[cell])}
    {const at = $derived(spotOf({ width }, turned, cell))}
    {const selected = $derived(tile === picks?.selected)}
    {const hinted = $derived(hint?.includes(cell) ?? false)}
    {const blocked = $derived(picks?.blocked.includes(tile) ?? false)}
    {const concealed = $derived(isHidden(board, cell) && !selected && !hinted && !blocked)}
    {const lit = $derived(kindOf(tile) === litKind && !concealed)}
    {const face = $derived(faces[kindOf(tile)])}
    {const specials = $derived(board.specials.size > 0 ? specialsAt(board, cell) : undefined)}
    {const label = $derived(describeTile(concealed ? undefined : face, specials ?? [], at, turned))}
    {const tabindex = $derived(cell === cursor ? 0 : -1)}
    <button
      class="cell"
      style:--x={at.x}
      style:--y={at.y}
      value={tile}
      aria-label={label}
      aria-pressed={selected}
      {tabindex}
      disabled={!picks}
    >
      <TileFace
        {face}
        {specials}
        {concealed}
        {turned}
        highlights={{ selected, hinted, blocked, lit, dimmed: litKind !== null && !lit }}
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

  /* One ring stands out from the board, and the other from the pale tiles and all their highlights. */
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
