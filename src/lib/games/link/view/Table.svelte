<!-- @component The board as laid out on screen: slots, stones, tiles and paths. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { language } from '$lib/platform/language';
  import type { Play } from '$lib/play/play';
  import { copyBoard, kindOf, type Cell, type Pair } from '../rules/board';
  import { findPath } from '../rules/path';
  import type { LinkTypes } from '../rules/state';
  import type { Link } from './Links.svelte';
  import { extras } from './on-need.svelte';
  import type { Face } from './pictures';
  import { centreOf, fitBoard, spotOf, type Size, type Spot } from './screen';
  import type { Selection } from './selection.svelte';
  import Thread from './Thread.svelte';
  import Tiles from './Tiles.svelte';
  import { t } from './words';

  const LINK_SHOWN_MS = 500;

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
  let links: Link[] = $state.raw([]);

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
  const active = $derived(!play.watching && play.status !== 'over');
  const fit = $derived(fitBoard(terms, turned, room));
  const hintPath = $derived(hint && findPath(board, ...hint));

  function spot(cell: Cell): Spot {
    return spotOf(terms, turned, cell);
  }

  export function nameOf(cell: Cell): string {
    const { x, y } = spot(cell);
    return t.tile(faces?.[kindOf(board.cells[cell])].name[language()] ?? '', y + 1, x + 1);
  }

  $effect(() =>
    play.onEvent((event) => {
      if (event.type !== 'matched' || !faces) return;
      links = [...links, { ...event, url: faces[kindOf(event.tiles[0])].url }];
      setTimeout(() => (links = links.slice(1)), LINK_SHOWN_MS);
    }),
  );
</script>

<div
  class={['table', { spent: play.outcome?.result === 'lost' }]}
  role="group"
  aria-label={t.board}
  style:--width="{fit.tile.width}px"
  style:--height="{fit.tile.height}px"
  style:--margin="{fit.margin}px"
  style:width="{fit.columns * fit.tile.width + 2 * fit.margin}px"
  style:height="{fit.rows * fit.tile.height + 2 * fit.margin}px"
>
  {#each slots.map(spot) as { x, y }, index (index)}
    <div class="cell slot" style:--x={x} style:--y={y}></div>
  {/each}
  <extras.Stones {board} {spot} />
  {#if hintPath}<Thread points={hintPath.map((at) => centreOf(fit, spot(at)))} dashed />{/if}
  {#if faces && !briefing}
    <Tiles {board} {fit} {faces} {hint} {selection} {active} {nameOf} />
  {/if}
  <extras.Links {links} {fit} {spot} />
</div>

<style>
  .table {
    --tile: min(var(--width), var(--height));
    position: relative;
    isolation: isolate;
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

  .slot {
    border-radius: 20%;
    background: color-mix(in srgb, var(--text) 6%, transparent);
    scale: 0.88;
  }
</style>
