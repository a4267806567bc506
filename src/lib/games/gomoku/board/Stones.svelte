<!-- @component The stones on the wood. They are not SVG, where each new one lays out all the rest. -->
<script lang="ts">
  import { PASS, type Point } from '../rules/board';
  import { toMove, type Game } from '../rules/game';
  import Stone from './Stone.svelte';
  import { boardWidth, spotOf, STONE_RADIUS } from './geometry';

  interface Props {
    game: Game;
    /** Where the next stone would go. */
    preview: Point | null;
  }

  let { game, preview }: Props = $props();

  const size = $derived(game.size);
  const occupied = $derived(
    [...game.setup.black, ...game.setup.white, ...game.moves].filter((move) => move !== PASS),
  );
  const last = $derived(game.moves.at(-1));

  function boxOf(point: Point): string {
    const { x, y } = spotOf(size, point);
    const share = (length: number): string => `${(100 * length) / boardWidth(size)}%`;
    const [left, top, side] = [x - STONE_RADIUS, y - STONE_RADIUS, 2 * STONE_RADIUS].map(share);
    return `left:${left};top:${top};width:${side};height:${side}`;
  }
</script>

<div class="stones">
  {#each occupied as point (point)}
    {const colour = $derived(game.stones[point])}
    {const dropped = $derived(point === last)}
    {#if colour}
      <div class={{ dropped }} style={boxOf(point)}><Stone {colour} grain={point * 67} /></div>
    {/if}
  {/each}
  {#if preview !== null}
    <div class="preview" style={boxOf(preview)}><Stone colour={toMove(game)} /></div>
  {/if}
</div>

<style>
  .stones {
    --stone-shadow: 0.25cqmin 0.4cqmin 0.6cqmin #2b150099;
    position: absolute;
    inset: 0;
    contain: strict;
    pointer-events: none;
  }

  .stones div {
    position: absolute;
  }

  .preview {
    opacity: 0.6;
  }

  .dropped {
    animation: drop 130ms ease-in;
  }

  @keyframes drop {
    from {
      scale: 1.28;
      opacity: 0.6;
    }
  }
</style>
