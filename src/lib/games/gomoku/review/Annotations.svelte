<!-- @component What a study draws on the board: its marks, the moves that branch off, and the engine's best. -->
<script lang="ts">
  import { clip } from '$lib/i18n/player-text';
  import { boardWidth, spotOf } from '../board/geometry';
  import type { Line } from '../engine/coach/advice';
  import { PASS, type Point } from '../rules/board';
  import { toMove } from '../rules/game';
  import type { Study } from '../study/study.svelte';

  const LONGEST_LABEL = 4;

  let { study, lines }: { study: Study; lines: Line[] } = $props();

  const { game, node } = $derived(study);
  const width = $derived(boardWidth(game.size));
  const branches = $derived(
    node.children.length > 1 || node.ends ? node.children.filter(({ move }) => move !== PASS) : [],
  );
  // A label that some other program has garbled says nothing.
  const marks = $derived(
    new Map(
      Object.entries(node.marks ?? {})
        .filter(([, label]) => !label.includes('\uFFFD'))
        .map(([point, label]) => [Number(point), clip(label, LONGEST_LABEL)]),
    ),
  );

  function at(point: Point): string {
    const { x, y } = spotOf(game.size, point);
    return `translate(${x} ${y})`;
  }

  /** The chance in a hundred, or the moves to a forced win or loss. */
  function figureOf({ forcedWin, chance }: Line): string {
    if (!forcedWin) return String(Math.round(100 * chance));
    return `${forcedWin.winner === toMove(game) ? '+' : '−'}${forcedWin.moves}`;
  }

  /** A Chinese character is as wide as two letters. */
  function fontSize(label: string): number {
    return Math.min(21, 60 / (label.length + label.replace(/\p{ASCII}/gu, '').length));
  }
</script>

<svg viewBox="0 0 {width} {width}" aria-hidden="true">
  {#each branches as { move }, index (index)}
    <circle class={['branch', toMove(game)]} transform={at(move)} r="9" />
  {/each}
  {#each lines as line, rank (line.moves[0])}
    <g class={['line', { best: rank === 0 }]} transform={at(line.moves[0])}>
      <rect x="-19" y="-16" width="38" height="32" rx="7" />
      <text font-size={figureOf(line).length > 2 ? 15 : 18}>
        {figureOf(line)}{#if !line.forcedWin}<tspan font-size="9">%</tspan>{/if}
      </text>
    </g>
  {/each}
  {#each marks as [point, label] (point)}
    <!-- On one of the engine's moves, the mark stands aside. -->
    {const aside = $derived(lines.some(({ moves }) => moves[0] === point))}
    <text
      class="mark"
      transform="{at(point)} {aside ? 'translate(14 -17) scale(0.7)' : ''}"
      font-size={fontSize(label)}
    >
      {label}
    </text>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  text {
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .branch {
    stroke: #3d2509;
    stroke-width: 1.5;
  }

  .black {
    fill: #1f2124cc;
  }

  .white {
    fill: #fffe;
  }

  .line rect {
    fill: #d6e6ff;
    stroke: #1d4fb8;
    stroke-width: 2;
  }

  .line text {
    fill: #10306f;
  }

  .best rect {
    fill: #1d4fb8;
    stroke: #fff;
  }

  .best text {
    fill: #fff;
  }

  .mark {
    fill: #7a1400;
    stroke: #fff3d6;
    stroke-width: 6;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
