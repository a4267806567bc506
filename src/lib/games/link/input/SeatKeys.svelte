<!--
  @component One of two players' share of a keyboard, and their cursor, which shows from their first
  key. A page has only one focus, so the cursor is drawn.
-->
<script lang="ts">
  import { isShortcut } from '$lib/platform/input';
  import { readingOrder, type Spot } from '../board/fit';
  import type { Board } from '../rules/board';
  import { ARROWS, nearest, step } from './cursor';
  import type { Selection } from './selection.svelte';

  /** By their places on the keyboard, in the order of `ARROWS`. */
  const SEATS = [
    { moves: ['KeyA', 'KeyD', 'KeyW', 'KeyS'], picks: ['Space'] },
    { moves: Object.keys(ARROWS), picks: ['Enter', 'NumpadEnter'] },
  ];

  interface Props {
    seat: number;
    board: Board;
    turned: boolean;
    selection: Selection;
    enabled: boolean;
  }

  let { seat, board, turned, selection, enabled }: Props = $props();
  let place = $state.raw<Spot | null>(null);

  const tiles = $derived(readingOrder(board, turned));
  const cursor = $derived(place && nearest(tiles, place));

  function onkeydown(event: KeyboardEvent): void {
    const { moves, picks } = SEATS[seat];
    const arrow = Object.values(ARROWS)[moves.indexOf(event.code)];
    if (!enabled || isShortcut(event) || (!arrow && !picks.includes(event.code))) return;
    event.preventDefault();
    if (!cursor) place = tiles[0];
    else if (arrow) place = step(tiles, cursor, arrow);
    else if (!event.repeat) selection.pick(board.cells[cursor.cell]);
  }
</script>

<svelte:window {onkeydown} />

{#if cursor && enabled}<div class="cell" style:--x={cursor.x} style:--y={cursor.y}></div>{/if}

<style>
  div {
    z-index: 2;
    border-radius: 20%;
    outline: 3px solid #b517e0;
    outline-offset: -2px;
    box-shadow: 0 0 0 3px #fff;
    pointer-events: none;
  }
</style>
