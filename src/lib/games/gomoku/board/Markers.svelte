<!-- @component What explains the stones: lines beneath them, and numbers and signs over them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { PASS, type Point } from '../rules/board';
  import { idleOverline, lastStone, type Game } from '../rules/game';
  import { boardWidth, MARGIN, spotOf } from './geometry';

  interface Props {
    game: Game;
    forbidden: Point[];
    numberedFrom: number | null;
    suggested: Point | null;
    crosshair: Point | null;
    /** The stones. */
    children: Snippet;
  }

  let { game, forbidden, numberedFrom, suggested, crosshair, children }: Props = $props();

  const size = $derived(game.size);
  const width = $derived(boardWidth(size));
  const last = $derived(lastStone(game));
  const numbered = $derived(numberedFrom === null ? [] : game.moves.slice(numberedFrom));
  const winning = $derived(game.ending?.kind === 'five' ? game.ending.lines : []);
  const overline = $derived(idleOverline(game));

  function at(point: Point): string {
    const { x, y } = spotOf(size, point);
    return `translate(${x} ${y})`;
  }

  function through(line: Point[]): string {
    return line.map((point) => Object.values(spotOf(size, point)).join()).join(' ');
  }
</script>

<svg viewBox="0 0 {width} {width}" aria-hidden="true">
  {#if crosshair !== null}
    {const { x, y } = $derived(spotOf(size, crosshair))}
    <path
      class="crosshair"
      d="M{MARGIN - 14} {y}H{width - MARGIN}M{x} {MARGIN}V{width - MARGIN + 14}"
    />
  {/if}
  {#each winning as line (line.join())}
    <polyline class="band" points={through(line)} pathLength="1" />
  {/each}
  {#each forbidden as point (point)}
    <path class="forbidden" transform={at(point)} d="M-8-8L8 8M8-8L-8 8" />
  {/each}
</svg>

{@render children()}

<svg viewBox="0 0 {width} {width}" aria-hidden="true">
  {#if overline.length > 0}<polyline class="overline" points={through(overline)} />{/if}
  {#each numbered as point, index (index)}
    {#if point !== PASS}
      <text class={[game.stones[point], { long: index >= 99 }]} transform={at(point)}>
        {index + 1}
      </text>
    {/if}
  {/each}
  {#if last !== null}
    <circle
      class={['last', { ring: numbered.length > 0 }]}
      transform={at(last)}
      r={numbered.length > 0 ? 18 : 6}
    />
  {/if}
  {#if suggested !== null}
    <g class="suggested" transform={at(suggested)}><circle r="16" /><circle r="4" /></g>
  {/if}
</svg>

<style>
  svg {
    --red: #d92c14;
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    pointer-events: none;
  }

  polyline,
  path {
    fill: none;
  }

  .crosshair {
    stroke: var(--red);
    stroke-width: 2.5;
  }

  .forbidden {
    stroke: #b01500;
    stroke-width: 4;
  }

  .band {
    stroke: var(--red);
    stroke-width: 50;
    stroke-opacity: 0.8;
    stroke-dasharray: 1 2;
    animation: draw 480ms ease-out;
  }

  .overline {
    stroke: var(--red);
    stroke-width: 4;
    stroke-dasharray: 2 9;
  }

  text {
    font-size: 19px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .long {
    font-size: 15px;
  }

  .black {
    fill: #f6f3ec;
  }

  .white {
    fill: #1b1815;
  }

  .last {
    fill: #f0432a;
  }

  .ring {
    fill: none;
    stroke: #f0432a;
    stroke-width: 3.5;
  }

  .suggested circle {
    fill: #1e9e5555;
    stroke: #075c2c;
    stroke-width: 3.5;
    animation: beckon 260ms ease-out 2;
  }

  @keyframes beckon {
    from {
      scale: 1.28;
      opacity: 0.6;
    }
  }

  @keyframes draw {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
