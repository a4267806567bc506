<!-- @component A state as two canvases: the ground, painted once, under all that moves. -->
<script lang="ts">
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { t } from '$lib/i18n';
  import type { BoardProps } from '$lib/shell/contract/game';
  import Canvas from '$lib/ui/Canvas.svelte';
  import { worldOf } from '../levels/worlds';
  import { chosenFruit, chosenPalette } from '../preferences/preferences';
  import { fieldOf, type SnakeTypes } from '../rules';
  import { fullLength } from '../rules/snake';
  import type { State } from '../rules/state';
  import { brushFor, type Brush } from './brush';
  import { fitCamera, isWorthTurning, type Camera } from './camera';
  import { paintGround } from './ground';
  import { paintScene, type Motion } from './scene';
  import { coiled } from './veil';

  let {
    state: actual,
    width,
    height,
    veiled,
    motion,
  }: BoardProps<SnakeTypes> & { motion?: Motion } = $props();

  const length = $derived(fullLength(fieldOf(actual).snakes[0]));
  const coil = $derived(coiled(length));
  // Not derived, as a state that changes in place would pass for the same.
  const shown = (): State => (veiled ? coil : fieldOf(actual));

  // Made of plain values, so that a fresh copy of the state does not repaint the ground.
  const { width: columns, height: rows, tiles, wraps } = $derived(shown().board);
  const board = $derived({ width: columns, height: rows, tiles, wraps });
  const world = $derived(worldOf(tiles));
  const kind = $derived(world ? 'picture' : shown().quota === null ? 'field' : 'drawing');
  // The window decides, so that the board lies beside a result as it did in play.
  const sideways = $derived(
    isWorthTurning(
      board,
      { width: innerWidth.current ?? 0, height: innerHeight.current ?? 0 },
      kind,
    ),
  );
  const fitted = $derived(fitCamera(board, { width, height }, sideways));
  const palette = $derived(chosenPalette(world?.ground));
  const fruit = $derived(chosenFruit(palette.food));
  const prepare = (context: CanvasRenderingContext2D): Brush =>
    brushFor(context, fitted, board, palette);
  let brush: Brush | undefined = $state.raw();

  /** How the board lies on the screen, which says what a key or a swipe means. */
  export const camera = (): Camera => fitted;

  $effect(() => brush && paintScene(brush, shown(), fruit, motion));
</script>

<div>
  <Canvas {width} {height} onready={(context) => paintGround(prepare(context), board)} />
  <Canvas
    {width}
    {height}
    label={t('snake.board')}
    onready={(context) => (brush = prepare(context))}
  />
</div>

<style>
  div {
    display: grid;
  }

  div > :global(*) {
    grid-area: 1 / 1;
  }
</style>
