<script lang="ts">
  import DailyLeaf from '$lib/ui/art/DailyLeaf.svelte';
  import Stopwatch from '$lib/ui/art/Stopwatch.svelte';
  import { STAR } from '$lib/ui/icons';
  import { layersOf } from '../board/drawing';
  import { TILE_UNITS } from '../board/tile';
  import { portraitOf } from '../match/portraits';
  import type { Mode } from '../rules/modes';

  let { mode }: { mode: Mode } = $props();
</script>

{#snippet pieces(drawing: string, x: number, y: number, tile: number, tilt = 0)}
  <g transform="translate({x} {y}) rotate({tilt}) scale({tile / TILE_UNITS})">
    {#each layersOf(drawing.split(' '), false) as { d, fill }, layer (layer)}<path
        {d}
        {fill}
      />{/each}
  </g>
{/snippet}

<svg viewBox="0 0 150 100" fill="none" stroke-linecap="round" stroke-linejoin="round">
  {#if mode === 'marathon'}
    <path d="M14 24h40" stroke="#fffaf0" stroke-width="20" stroke-linecap="butt" />
    <path
      d="M14 19h40M24 29h30"
      stroke="#23303f"
      stroke-width="10"
      stroke-dasharray="10"
      stroke-linecap="butt"
    />
    <path d="M13 11v58" stroke="#b98d50" stroke-width="4" />
    {@render pieces('........I ......LLI .......LI ZZ.OO.TLI .ZZOOTTT.', 12, 26, 14)}
    {@render pieces('.SS SS.', 84, 12, 12, -8)}
  {:else if mode === 'sprint'}
    <path d="M28 36h44M10 52h26M18 66h16M30 86h50" stroke="var(--accent)" stroke-width="4" />
    <g transform="translate(14) skewX(-12)">{@render pieces('..L LLL', 44, 24, 26)}</g>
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
  {:else if mode === 'dig'}
    {@render pieces('GGGG.GGG GG.GGGGG GGGGGG.G', 15, 50, 15)}
    {@render pieces('JJ J. J.', 75, 3, 15)}
    <g transform="translate(44 26) rotate(-35)">
      <path d="M0-22V6M-6-22H6" stroke="#b98d50" stroke-width="5" />
      <path
        d="M-10 4h20v10q0 10-10 15-10-5-10-15z"
        fill="#dfe5ee"
        stroke="#55596b"
        stroke-width="2"
      />
    </g>
  {:else if mode === 'versus'}
    {@render pieces('.T. TTT', 8, 40, 16, -10)}
    <path d="M80 14L62 52h14l-8 34 22-44H76z" fill="#ffc532" stroke="#e59b00" stroke-width="2" />
    <image href={portraitOf('hard')} x="86" y="18" width="62" height="62" />
  {:else if mode === 'friend'}
    {@render pieces('.J .J JJ', 14, 24, 18, -8)}
    <path d="M82 14L64 52h14l-8 34 22-44H78z" fill="#ffc532" stroke="#e59b00" stroke-width="2" />
    {@render pieces('L. L. LL', 104, 20, 18, 8)}
  {:else if mode === 'zen'}
    <circle cx="75" cy="46" r="38" fill="#ffe3a3" />
    {@render pieces('.OO. .OO. IIII', 43, 40, 16)}
    <path d="M75 39q-14-8-12-24 14 6 12 24 2-14 16-16 0 14-16 16" fill="#5fc55a" />
    <path d="M22 92h106" stroke="var(--accent)" stroke-width="4" />
  {:else if mode === 'finesse'}
    {@render pieces('.SS SS.', 14, 10, 15)}
    <path d="M66 24h22q22 0 22 22m-8-6l8 8 8-8" stroke="var(--accent)" stroke-width="5" />
    <path
      d="M103 58h30v15h-15v15H88V73h15z"
      stroke="var(--accent)"
      stroke-width="3"
      stroke-dasharray="4 6"
    />
    <rect x="20" y="56" width="36" height="34" rx="7" fill="#9c9484" />
    <rect x="20" y="52" width="36" height="33" rx="7" fill="#fffaf0" />
    <path d="M29 69h18m-7-7l7 7-7 7" stroke="#23303f" stroke-width="4" />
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
