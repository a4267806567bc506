<!-- @component Trails, flashes and sparks, on a canvas of their own so that the tiles under them need no redrawing. -->
<script lang="ts">
  import type { Play } from '$lib/shell/contract/play';
  import Canvas from '$lib/ui/Canvas.svelte';
  import { reducedMotion } from '$lib/ui/theme';
  import { animationsFor, isRunning, type FieldAnimation } from '../board/animations';
  import { SHOWN_ROWS } from '../board/painter';
  import { COLUMNS } from '../rules/field';
  import type { FieldTypes } from '../rules/state';

  let { play, cell }: { play: Play<FieldTypes>; cell: number } = $props();
  let context: CanvasRenderingContext2D | undefined = $state.raw();
  let animations: FieldAnimation[] = $state.raw([]);
  /** How far the clock is into the next tick. */
  let fraction = $state(0);

  /** A field's clock stops when its round ends, which would leave sparks hanging in the air. */
  const stopped = $derived(play.phase.is === 'over' || play.phase.is === 'loading');

  function draw(context: CanvasRenderingContext2D): void {
    const { width, height } = context.canvas;
    context.setTransform(width / COLUMNS, 0, 0, -height / SHOWN_ROWS, 0, height);
    context.clearRect(0, 0, COLUMNS, SHOWN_ROWS);
    // With nothing to draw the clock is not read, so that its ticks do not lead here.
    if (animations.length === 0 || stopped) return;
    const now = play.state.ticks + fraction;
    const running = animations.filter((animation) => isRunning(animation, now));
    for (const { from, ticks, draw } of running) draw(context, (now - from) / ticks);
    if (running.length === 0) animations = [];
  }

  $effect(() =>
    play.onEvent((event) => {
      const { ticks } = play.state;
      const added = animationsFor(event, ticks);
      if (added.length === 0 || reducedMotion()) return;
      animations = [...animations.filter((old) => isRunning(old, ticks)), ...added];
    }),
  );
  $effect(() => play.onFrame((part) => (fraction = part)));
  $effect(() => context && draw(context));
</script>

<div>
  <Canvas width={COLUMNS * cell} height={SHOWN_ROWS * cell} onready={(made) => (context = made)} />
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 1;
    pointer-events: none;
  }
</style>
