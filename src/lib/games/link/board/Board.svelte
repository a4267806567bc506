<!-- @component The board as laid out on screen: slots, stones, tiles and paths. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { hasMessage, t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import { copyBoard, kindOf, type Cell, type Pair, type Tile } from '../rules/board';
  import { findPath } from '../rules/path';
  import type { LinkTypes } from '../rules/state';
  import { extras } from '../view/on-need.svelte';
  import type { Face } from '../pictures/faces.svelte';
  import { centreOf, fitBoard, spotOf, type Size, type Spot } from './fit';
  import type { Selection } from '../input/selection.svelte';
  import Slots from '../view/Slots.svelte';
  import Thread from './PathLine.svelte';
  import Tiles from './Tiles.svelte';

  interface Props {
    play: Play<LinkTypes>;
    room: Size;
    turned: boolean;
    /** Null while they load. */
    faces: Face[] | null;
    selection: Selection;
    /** A pair that is shown to a new player as if it were a hint. */
    lesson: Pair | null;
  }

  let { play, room, turned, faces, selection, lesson }: Props = $props();

  // The state changes with every second of the clock; the tiles are redrawn only when they change.
  const contents = $derived(play.state.board.cells.join());
  const board = $derived.by(() => {
    void contents;
    return untrack(() => copyBoard(play.state.board));
  });
  const slots = $derived(play.state.board.slots);
  const terms = $derived(play.state.terms);
  const hint = $derived(play.state.hint ?? lesson);
  const briefing = $derived(play.state.phase === 'briefing');
  const active = $derived(!play.watching && play.phase.is !== 'over');
  const playing = $derived(active && play.phase.is === 'playing');
  const fit = $derived(fitBoard(terms, turned, room));
  const hintPath = $derived(hint && findPath(board, ...hint));

  function spot(cell: Cell): Spot {
    return spotOf(terms, turned, cell);
  }

  function nameOf(tile: Tile, { x, y }: Spot): string {
    const name = `link.pictureNames.${faces?.[kindOf(tile)].name}`;
    return t('link.tile', { name: hasMessage(name) ? t(name) : '', row: y + 1, column: x + 1 });
  }

  export function nameAt(cell: Cell): string {
    return nameOf(board.cells[cell], spot(cell));
  }
</script>

<div
  class={['table', { spent: play.outcome?.result === 'lost' }]}
  role="group"
  aria-label={t('link.board')}
  style:--width="{fit.tile.width}px"
  style:--height="{fit.tile.height}px"
  style:--margin="{fit.margin}px"
  style:width="{fit.size.width}px"
  style:height="{fit.size.height}px"
>
  <Slots spots={slots.map(spot)} {fit} />
  <extras.Stones {board} {spot} />
  {#if faces && hintPath}
    <Thread points={hintPath.map((at) => centreOf(fit, spot(at)))} dashed />
  {/if}
  {#if faces && !briefing}
    <Tiles {board} {turned} {faces} {hint} {selection} {active} {playing} {spot} {nameOf} />
  {/if}
  <extras.Effects {play} {fit} {faces} {spot} />
</div>

<style>
  .table {
    --tile: min(var(--width), var(--height));
    position: relative;
    isolation: isolate;
    contain: size layout;
    padding: var(--margin);
    border-radius: calc(var(--margin) + var(--tile) * 0.17);
    background: color-mix(in srgb, var(--accent) 7%, var(--sunken));
    transition: opacity 400ms;
  }

  .spent {
    opacity: 0.55;
  }

  .table :global(.cell) {
    position: absolute;
    top: calc(var(--margin) + var(--y) * var(--height));
    left: calc(var(--margin) + var(--x) * var(--width));
    width: var(--width);
    height: var(--height);
  }
</style>
