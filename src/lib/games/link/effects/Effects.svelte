<!--
  @component What a pair and a cleared board leave behind for a moment. It is one canvas, because as
  animated elements it cost a quick player's next tap more than all the rest of the board.
-->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Play } from '$lib/shell/contract/play';
  import Canvas from '$lib/ui/Canvas.svelte';
  import { reducedMotion } from '$lib/ui/theme';
  import { kindOf } from '../rules/board';
  import { POINTS } from '../rules/score';
  import type { Event, LinkTypes } from '../rules/state';
  import { confetti, pop, rise, sparks, pathLine, type CanvasAnimation } from './animations';
  import type { Face } from '../pictures/faces.svelte';
  import { centreOf, spotOf, type Fit } from '../board/fit';
  import { Sprites } from './sprites';

  interface Props {
    play: Play<LinkTypes>;
    fit: Fit;
    /** The pictures in play. */
    faces?: Face[];
  }

  let { play, fit, faces }: Props = $props();
  let context: CanvasRenderingContext2D | undefined;
  let showing: (CanvasAnimation & { born: number })[] = [];
  let frame = 0;
  /** Those on screen: by a stage's last pair, `faces` is already the next stage's. */
  let shown: Face[] | undefined;

  /** The canvas reaches this far past the board too, for the sparks of tiles at its edge. */
  const tile = $derived(Math.min(fit.tile.width, fit.tile.height));
  const [width, height] = $derived([fit.size.width + 2 * tile, fit.size.height + 2 * tile]);
  const sprites = $derived(new Sprites(tile));
  const turned = $derived(fit.turned);
  const still = $derived(reducedMotion());

  function animationsFor(event: Event, faces: Face[]): CanvasAnimation[] {
    const sprite = (face: Face): CanvasImageSource => sprites.picture(face);
    if (event.type === 'cleared' && !still) return confetti(fit.size, tile, faces.map(sprite));
    if (event.type !== 'matched') return [];

    const { path, tiles, multiplier } = event;
    const line = path.map((cell) => centreOf(fit, spotOf(play.state.board, turned, cell)));
    const ends = [line[0], line[line.length - 1]];
    const bursts = (still ? [] : ends).flatMap((end) => [
      sparks(end, tile, multiplier),
      pop(end, tile, sprite(faces[kindOf(tiles[0])])),
    ]);
    const points = sprites.text(`+${POINTS.pair * multiplier}`);
    return [
      pathLine(line, tile),
      ...bursts,
      rise(ends[1], tile * (0.76 + 0.09 * multiplier), points),
    ];
  }

  function paint(): void {
    if (!context) return;
    const now = performance.now();
    showing = showing.filter(({ born, milliseconds }) => now < born + milliseconds);
    context.clearRect(-tile, -tile, width, height);
    for (const { born, milliseconds, draw } of showing) {
      context.save();
      draw(context, still ? 0 : (now - born) / milliseconds);
      context.restore();
    }
    frame = showing.length > 0 ? requestAnimationFrame(paint) : 0;
  }

  function onready(ready: CanvasRenderingContext2D): void {
    context = ready;
    context.translate(tile, tile);
  }

  // After a rotation, a path would join the wrong tiles.
  $effect(() => {
    void turned;
    showing = [];
  });

  $effect(() => {
    shown = faces;
    // Ahead of need, so that no pair waits for its picture.
    return sprites.prepare(faces ?? []);
  });

  $effect(() =>
    play.onEvent((event) => {
      // Confetti would hide the next stage's tiles.
      if (event.type === 'begun') showing = [];
      if (!shown) return;
      const born = performance.now();
      showing.push(...animationsFor(event, shown).map((animation) => ({ ...animation, born })));
      frame ||= requestAnimationFrame(paint);
    }),
  );

  onDestroy(() => cancelAnimationFrame(frame));
</script>

<div style:inset="{-tile}px"><Canvas {width} {height} {onready} /></div>

<style>
  div {
    position: absolute;
    z-index: 3;
    pointer-events: none;
  }
</style>
