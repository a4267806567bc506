<!--
  @component What a pair and a cleared board leave behind for a moment. It is one canvas, because as
  animated elements it cost a quick player's next tap more than all the rest of the board.
-->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Play } from '$lib/shell/contract/play';
  import Canvas from '$lib/ui/Canvas.svelte';
  import { reducedMotion } from '$lib/ui/theme';
  import { kindOf, type Cell } from '../rules/board';
  import { dueWithin } from '../rules/mechanics';
  import { multiplierOf, POINTS } from '../rules/score';
  import type { Event, SoloTypes } from '../rules/state';
  import { LOOKS } from '../specials/looks';
  import { confetti, pathLine, pop, rise, shards, shockwave, sparks, streak } from './animations';
  import type { CanvasAnimation } from './animations';
  import type { Face } from '../pictures/faces.svelte';
  import { centreOf, spotOf, type Fit, type Spot } from '../board/fit';
  import { Sprites } from './sprites';

  interface Props {
    play: Play<SoloTypes>;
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

  /** Where the last pair ended, from which a rocket flies. */
  let lastEnd: Spot = { x: 0, y: 0 };

  const centre = (cell: Cell): Spot => centreOf(fit, spotOf(play.state.board, turned, cell));

  function forPair(
    { path, tiles, chain }: Event & { type: 'matched' },
    faces: Face[],
  ): CanvasAnimation[] {
    const line = path.map(centre);
    lastEnd = line[line.length - 1];
    const multiplier = multiplierOf(chain);
    const bursts = (still ? [] : [line[0], lastEnd]).flatMap((end) => [
      sparks(end, tile, multiplier),
      pop(end, tile, sprites.picture(faces[kindOf(tiles[0])])),
    ]);
    const scored = play.state.terms.rankedBy === 'score';
    const text = scored ? `+${POINTS.pair * multiplier}` : chain > 1 && `${chain}`;
    const size = tile * (0.76 + 0.09 * multiplier);
    return [
      pathLine(line, tile),
      ...bursts,
      ...(text ? [rise(lastEnd, size, sprites.text(text))] : []),
    ];
  }

  function forSpecial({ name, cells }: Event & { type: 'special' }): CanvasAnimation[] {
    const colour = LOOKS[name].shards;
    if (!colour) return [];
    return cells
      .map(centre)
      .flatMap((spot) => [
        ...(name === 'rocket' ? [streak(lastEnd, spot, tile)] : []),
        shards(spot, tile, colour),
      ]);
  }

  function animationsFor(event: Event, faces: Face[]): CanvasAnimation[] {
    if (event.type === 'matched') return forPair(event, faces);
    if (still) return [];
    const reach = Math.max(fit.size.width, fit.size.height);
    switch (event.type) {
      case 'special':
        return forSpecial(event);
      case 'overdue': {
        const bomb = centre(dueWithin(play.state.board, 0) ?? 0);
        return [shockwave(bomb, reach, '#ff5a1d'), shards(bomb, 3 * tile, '#ff8a1d')];
      }
      case 'cleared': {
        const pictures = faces.map((face) => sprites.picture(face));
        return [shockwave(lastEnd, reach, '#ffd25e'), ...confetti(fit.size, tile, pictures)];
      }
      default:
        return [];
    }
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
