<!-- @component A state as two canvases: the ground, painted once, under all that moves. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { BoardProps } from '$lib/shell/contract/game';
  import Canvas from '$lib/ui/Canvas.svelte';
  import { chosenPalette } from '../preferences/preferences';
  import type { SnakeTypes } from '../rules/state';
  import { brushFor, type Brush } from './brush';
  import { fitCamera, type Camera } from './camera';
  import { paintGround } from './ground';
  import { paintScene, type Motion } from './scene';

  let {
    state: shown,
    width,
    height,
    motion,
  }: BoardProps<SnakeTypes> & { motion?: Motion } = $props();

  // Made of plain values, so that a fresh copy of the state does not repaint the ground.
  const { width: columns, height: rows, tiles, wraps } = $derived(shown.board);
  const board = $derived({ width: columns, height: rows, tiles, wraps });
  const fitted = $derived(fitCamera(board, { width, height }));
  const prepare = (context: CanvasRenderingContext2D): Brush =>
    brushFor(context, fitted, board, chosenPalette());
  let brush: Brush | undefined = $state.raw();

  /** How the board lies on the screen, which says what a key or a swipe means. */
  export const camera = (): Camera => fitted;

  $effect(() => brush && paintScene(brush, shown, motion));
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
