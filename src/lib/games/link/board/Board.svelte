<!-- @component Draws a state at any size: slots, stones, tiles and the hint's path. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import type { BoardProps } from '$lib/shell/contract/game';
  import { facesOf, loadFaces, setFor } from '../pictures/faces.svelte';
  import { copyBoard, positionKey, STONE, type Cell, type Pair } from '../rules/board';
  import { findPath } from '../rules/path';
  import { isOver, type SoloTypes } from '../rules/state';
  import {
    centreOf,
    fitBoard,
    isTurned,
    PICTURE_STRETCH,
    spotOf,
    type Fit,
    type Spot,
  } from './fit';
  import PathLine from './PathLine.svelte';
  import Rosette from './Rosette.svelte';
  import Tiles, { type Picks } from './Tiles.svelte';
  import { faceDownSpots } from './veil';

  interface Props extends BoardProps<SoloTypes> {
    /** Whether rows are shown as columns. By default, if the room is of the other shape. */
    turned?: boolean;
    /** A pair to show as a hint where the state has none. */
    suggested?: Pair;
    picks?: Picks;
    cursor?: Cell;
    /** The id of what a screen reader should say on coming to the board. */
    describedBy?: string;
    /** Lies over the tiles. */
    children?: Snippet<[Fit]>;
  }

  let {
    state,
    width,
    height,
    veiled,
    turned,
    suggested,
    picks,
    cursor,
    describedBy,
    children,
  }: Props = $props();

  // The state changes with every second of the clock; the tiles are redrawn only when they change.
  const contents = $derived(state.board.cells.join() + positionKey(state.board));
  const board = $derived.by(() => {
    void contents;
    return untrack(() => copyBoard(state.board));
  });
  const terms = $derived(state.terms);
  const slots = $derived(board.slots);
  const stones = $derived([...board.cells.keys()].filter((cell) => board.cells[cell] === STONE));
  const stretch = $derived(state.options.mode === 'journey' ? PICTURE_STRETCH : undefined);
  const fit = $derived(
    fitBoard(terms, turned ?? isTurned(terms, { width, height }), { width, height }, stretch),
  );
  const set = $derived(setFor(state.options, state.stage));
  const faces = $derived(facesOf(set));
  const hint = $derived(state.hint ?? suggested);
  const hintPath = $derived(hint && findPath(board, ...hint));

  function spot(cell: Cell): Spot {
    return spotOf(terms, fit.turned, cell);
  }

  // Without pictures the slots stay empty. The play area, whose clock waits for them, says why.
  $effect(() => {
    if (!veiled) loadFaces(set).catch(() => {});
  });
</script>

<div
  class={['board', { lost: isOver(state) && state.phase !== 'won' }]}
  role="group"
  aria-label={t('link.board')}
  aria-describedby={describedBy}
  style:--width="{fit.tile.width}px"
  style:--height="{fit.tile.height}px"
  style:--margin="{fit.margin}px"
  style:width="{fit.size.width}px"
  style:height="{fit.size.height}px"
>
  <svg viewBox="-.24 -.24 {fit.columns} {fit.rows}" preserveAspectRatio="none" aria-hidden="true">
    <path
      d={slots
        .map(spot)
        .map(({ x, y }) => `M${x} ${y}h.52v.52h-.52z`)
        .join('')}
    />
  </svg>
  {#each stones.map(spot) as { x, y }, index (index)}
    <div
      class="cell stone"
      role="img"
      aria-label={t('link.tile', { name: t('link.stone'), row: y + 1, column: x + 1 })}
      style:--x={x}
      style:--y={y}
    ></div>
  {/each}
  {#if veiled}
    {#each faceDownSpots(board, fit.turned) as { x, y } (`${x} ${y}`)}
      <div class="cell back" style:--x={x} style:--y={y}></div>
    {/each}
  {:else if faces && state.phase !== 'briefing'}
    {#if hintPath}<PathLine points={hintPath.map((at) => centreOf(fit, spot(at)))} dashed />{/if}
    <Tiles {board} turned={fit.turned} {faces} {hint} {picks} {cursor} />
  {/if}
  {#if state.phase === 'won'}<Rosette />{/if}
  {@render children?.(fit)}
</div>

<style>
  .board {
    --tile: min(var(--width), var(--height));
    position: relative;
    isolation: isolate;
    contain: size layout;
    padding: var(--margin);
    border-radius: calc(var(--margin) + var(--tile) * 0.17);
    background: var(--board, color-mix(in srgb, var(--accent) 7%, var(--sunken)));
    transition: opacity 400ms;
  }

  .lost {
    opacity: 0.55;
  }

  .board :global(.cell) {
    position: absolute;
    top: calc(var(--margin) + var(--y) * var(--height));
    left: calc(var(--margin) + var(--x) * var(--width));
    width: var(--width);
    height: var(--height);
  }

  /* The hollows in which tiles lie, all as one shape. */
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 0.36;
    stroke-linejoin: round;
    opacity: var(--hollows, 0.06);
  }

  .back {
    border-radius: 20%;
    background: radial-gradient(circle closest-side, #fff9 28%, #0000 32%) var(--fill);
    box-shadow: inset 0 -2px var(--fill-edge);
    scale: 0.92;
  }

  .stone {
    background: conic-gradient(
      from 20deg at 42% 40%,
      #8d939b 0 22%,
      #5d636b 0 45%,
      #6f757e 0 68%,
      #a3a9b0 0
    );
    clip-path: polygon(24% 5%, 70% 3%, 95% 28%, 97% 74%, 76% 96%, 22% 97%, 3% 72%, 5% 28%);
    forced-color-adjust: none;
  }
</style>
