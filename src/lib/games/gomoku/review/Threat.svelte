<!-- @component Why a marked move was bad: the win that it allowed or missed, and the better point. -->
<script lang="ts">
  import { boardWidth, spotOf } from '../board/geometry';
  import type { Fault, MoveReview } from '../engine/coach/advice';
  import { opposite, type Point } from '../rules/board';
  import { gameAfter, type Game } from '../rules/game';
  import { ideaOf } from '../training/exercise';

  /** More stones than this would hide the position. */
  const MOST_PLIES = 9;

  /** The marked move is the game's last. */
  let { game, review, fault }: { game: Game; review: MoveReview; fault: Fault } = $props();

  const missed = $derived(fault.kind === 'missed-win');
  const attacker = $derived(missed ? review.mover : opposite(review.mover));
  const line = $derived(fault.attack?.line.slice(0, MOST_PLIES) ?? review.after.line.slice(0, 1));
  const idea = $derived(
    ideaOf(missed ? gameAfter(game, game.moves.length - 1) : game, line[0], 'win'),
  );
  /** A block works against the other side's stones, which are no part of the threat. */
  const stones = $derived(idea.kind === 'block' || idea.kind === 'defend' ? [] : idea.stones);
  const [better] = $derived(fault.betterLine);

  function at(point: Point): string {
    const { x, y } = spotOf(game.size, point);
    return `translate(${x} ${y})`;
  }
</script>

<svg
  class={{ missed }}
  viewBox="0 0 {boardWidth(game.size)} {boardWidth(game.size)}"
  aria-hidden="true"
>
  {#each stones as stone (stone)}
    {const [from, to] = $derived([stone, line[0]].map((point) => spotOf(game.size, point)))}
    <path class="beam" d="M{from.x} {from.y}L{to.x} {to.y}" />
    <circle class="ring" transform={at(stone)} r="17" />
  {/each}
  {#each line as point, ply (point)}
    {const attacks = $derived(ply % 2 === 0)}
    <g class={[attacks ? attacker : opposite(attacker), { attacks }]} transform={at(point)}>
      <circle r={ply === 0 ? 15 : 12} />
      <text>{line.length > 1 ? ply + 1 : '!'}</text>
    </g>
  {/each}
  {#if !missed}
    <!-- The better move is often the point that the attack needs, and then stands aside. -->
    <g
      class="better"
      transform="{at(better)} {line.includes(better) ? 'translate(14 -14) scale(0.75)' : ''}"
    >
      <rect x="-13" y="-13" width="26" height="26" rx="6" />
      <path d="M-7 0l5 5 9-10" />
    </g>
  {/if}
</svg>

<style>
  svg {
    --tone: #e0260c;
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .missed {
    --tone: #1d4fb8;
  }

  .beam,
  .ring {
    fill: none;
    stroke: var(--tone);
    stroke-width: 4;
  }

  .beam {
    stroke-linecap: round;
  }

  .black {
    --face: #1f2124;
    --figure: #fff;
  }

  .white {
    --face: #fff;
    --figure: #1f2124;
  }

  g circle {
    fill: var(--face);
    fill-opacity: 0.7;
  }

  .attacks circle {
    fill-opacity: 1;
    stroke: var(--tone);
    stroke-width: 4;
  }

  text {
    fill: var(--figure);
    font-size: 18px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .better {
    fill: #14783a;
    stroke: #fff;
    stroke-width: 2;
  }

  .better path {
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
