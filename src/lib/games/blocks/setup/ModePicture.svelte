<script lang="ts">
  import DailyLeaf from '$lib/ui/art/DailyLeaf.svelte';
  import Stopwatch from '$lib/ui/art/Stopwatch.svelte';
  import { STAR } from '$lib/ui/icons';
  import { TILE_UNITS, tileLayers } from '../board/tile';
  import type { Mode } from '../rules/modes';
  import { SHAPES } from '../rules/piece';

  let { mode }: { mode: Mode } = $props();

  /** A drawing is rows from the top, with a space between them and a shape's letter for each tile. */
  function layersOf(drawing: string): { d: string; fill: string }[] {
    const tiles = drawing
      .split(' ')
      .flatMap((row, y) => [...row].map((letter, x) => ({ letter, x, y })));
    return SHAPES.filter((shape) => drawing.includes(shape)).flatMap((shape) => {
      const own = tiles.filter(({ letter }) => letter === shape);
      return tileLayers(shape, false).map(([path, fill]) => ({
        d: own.map(({ x, y }) => `M${x * TILE_UNITS} ${y * TILE_UNITS}${path}`).join(''),
        fill,
      }));
    });
  }
</script>

{#snippet pieces(drawing: string, x: number, y: number, tile: number, tilt = 0)}
  <g transform="translate({x} {y}) rotate({tilt}) scale({tile / TILE_UNITS})">
    {#each layersOf(drawing) as { d, fill }, layer (layer)}<path {d} {fill} />{/each}
  </g>
{/snippet}

<svg viewBox="0 0 150 100" fill="none" stroke-linecap="round" stroke-linejoin="round">
  {#if mode === 'marathon'}
    <path
      d="M46 26c-7-14-26-13-26 0s19 14 26 0 26-13 26 0-19 14-26 0z"
      stroke="var(--accent)"
      stroke-width="6"
    />
    {@render pieces('........I ......LLI .......LI ZZ.OO.TLI .ZZOOTTT.', 12, 26, 14)}
    {@render pieces('.SS SS.', 84, 12, 12, -8)}
  {:else if mode === 'sprint'}
    <path d="M14 41h20M6 54h16M12 67h12M24 82h32" stroke="var(--accent)" stroke-width="4" />
    <g transform="translate(14) skewX(-12)">{@render pieces('..L LLL', 32, 38, 18)}</g>
    <g transform="translate(101 14) skewY(6)">
      <path d="M0 0h40v30H0z" fill="#fffaf0" stroke="#23303f" stroke-width="1.5" />
      <path
        d="M0 5h40M10 15h30M0 25h40"
        stroke="#23303f"
        stroke-width="10"
        stroke-dasharray="10"
        stroke-linecap="butt"
      />
    </g>
    <path d="M100 11v80" stroke="#b98d50" stroke-width="4" />
  {:else if mode === 'ultra'}
    {@render pieces('T. TT T.', 9, 48, 13, -14)}
    {@render pieces('.Z ZZ Z.', 118, 46, 13, 14)}
    <g fill="#ffc532" stroke="#e59b00" stroke-width="1.5">
      <path d={STAR} transform="translate(14 13) rotate(-12)" />
      <path d={STAR} transform="translate(116 6) rotate(14) scale(1.15)" />
    </g>
    <Stopwatch x={75} y={55} />
  {:else if mode === 'daily'}
    <DailyLeaf>{@render pieces('TTT .T.', -28.5, -18, 19)}</DailyLeaf>
  {:else}
    <rect x="7" y="18" width="136" height="70" rx="15" fill="#9c9484" />
    <rect x="7" y="14" width="136" height="70" rx="15" fill="#e6dfcf" />
    <rect x="45" y="20" width="60" height="58" rx="6" fill="#55596b" />
    <rect x="50" y="25" width="50" height="48" rx="2" fill="#b5cc6a" />
    <path
      d="M67.5 32h24M75.5 40h8M51.5 52h8M51.5 60h16M91.5 60h8M51.5 68h24M83.5 68h16"
      stroke="#33471f"
      stroke-width="7"
      stroke-dasharray="7 1"
      stroke-linecap="butt"
    />
    <path d="M26 40v18M17 49h18" stroke="#34343f" stroke-width="8" />
    <path d="M116 56h.01M131 44h.01" stroke="#d93654" stroke-width="13" />
  {/if}
</svg>
