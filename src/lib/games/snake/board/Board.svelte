<!-- @component The board as two canvases: the ground, painted once, under all that moves. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import Canvas from '$lib/ui/Canvas.svelte';
  import { reducedMotion } from '$lib/ui/theme';
  import type { Brush } from './brush';
  import { aim, boardDirection, frame } from './camera';
  import { paintGround } from './ground';
  import { Scene } from './scene';
  import type { Direction } from '../rules/board';
  import type { SnakeTypes } from '../rules/state';
  import { chosenPalette } from '../preferences/preferences';

  interface Props {
    play: Play<SnakeTypes>;
    width: number;
    height: number;
  }

  let { play, width, height }: Props = $props();

  const scene = new Scene();
  const board = $derived(play.state.board);
  const camera = $derived(frame(board, { width, height }));
  const palette = $derived(chosenPalette());
  let moving: Brush | undefined;
  let endingFrame = 0;

  /** The direction on the board that one on the screen means. */
  export function onBoard(onScreen: Direction): Direction {
    return boardDirection(camera, onScreen);
  }

  function brushFor(context: CanvasRenderingContext2D): Brush {
    aim(context, camera, board);
    return { context, camera, palette };
  }

  function paint(fraction: number): void {
    cancelAnimationFrame(endingFrame);
    if (!moving) return;
    const { context } = moving;
    context.save();
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.restore();
    // The run's own frames stop with its clock, before the ending has played out.
    if (scene.paint(moving, play.state, fraction, performance.now(), reducedMotion())) {
      endingFrame = requestAnimationFrame(() => paint(0));
    }
  }

  function prepareMoving(context: CanvasRenderingContext2D): void {
    moving = brushFor(context);
    untrack(() => paint(0));
  }

  $effect(() => play.onEvent((event) => scene.hear(event, play.state, performance.now())));
  $effect(() => play.onFrame((fraction) => untrack(() => paint(fraction))));
  $effect(() => () => cancelAnimationFrame(endingFrame));
</script>

<div><Canvas {width} {height} onready={(context) => paintGround(brushFor(context), board)} /></div>
<div><Canvas {width} {height} label={t('snake.board')} onready={prepareMoving} /></div>

<style>
  div {
    position: absolute;
    inset: 0;
  }
</style>
