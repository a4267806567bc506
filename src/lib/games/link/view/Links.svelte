<!-- @component What a pair leaves behind for half a second: its path, its tiles popping, its points. -->
<script lang="ts" module>
  import type { Path } from '../rules/path';

  export interface Link {
    path: Path;
    multiplier: number;
    /** The pair's picture. */
    url: string;
  }
</script>

<script lang="ts">
  import type { Cell } from '../rules/board';
  import { POINTS } from '../rules/score';
  import { centreOf, type Fit, type Spot } from './screen';
  import Thread from './Thread.svelte';
  import TileFace from './TileFace.svelte';

  let { links, fit, spot }: { links: Link[]; fit: Fit; spot: (cell: Cell) => Spot } = $props();
</script>

{#each links as link (link)}
  {const spots = $derived(link.path.map(spot))}
  {const ends = $derived([spots[0], spots[spots.length - 1]])}
  <div class="link" aria-hidden="true">
    <Thread points={spots.map((at) => centreOf(fit, at))} />
    {#each ends as { x, y }, end (end)}
      <div class="cell burst" style:--x={x} style:--y={y} style:--power={link.multiplier}></div>
      <div class="cell ghost" style:--x={x} style:--y={y}>
        <TileFace url={link.url} marks={{ selected: true }} />
      </div>
    {/each}
    <b class="cell" style:--x={ends[1].x} style:--y={ends[1].y} style:--power={link.multiplier}>
      +{POINTS.pair * link.multiplier}
    </b>
  </div>
{/each}

<style>
  .link {
    position: absolute;
    inset: 0;
    z-index: 3;
    pointer-events: none;
    animation: fade 520ms cubic-bezier(0.9, 0, 1, 0.6);
  }

  .ghost {
    opacity: 0;
    animation: pop 300ms ease-in;
  }

  .burst {
    border: calc(var(--tile) * 0.09) dotted #f5a623;
    border-radius: 50%;
    opacity: 0;
    animation: burst 450ms ease-out;
  }

  b {
    display: grid;
    place-content: center;
    color: #ffd25e;
    font-size: calc(var(--tile) * (0.34 + var(--power) * 0.04));
    font-weight: 800;
    paint-order: stroke;
    -webkit-text-stroke: 4px #5c2d00;
    animation: rise 520ms ease-out;
  }

  @keyframes fade {
    to {
      opacity: 0;
    }
  }

  @keyframes pop {
    0%,
    35% {
      opacity: 1;
      scale: 1.05;
    }
    to {
      opacity: 0.6;
      scale: 0.1;
    }
  }

  @keyframes burst {
    from {
      opacity: 1;
      scale: 0.6;
    }
    to {
      scale: calc(1.2 + var(--power) * 0.2);
    }
  }

  @keyframes rise {
    to {
      translate: 0 -40%;
    }
  }
</style>
