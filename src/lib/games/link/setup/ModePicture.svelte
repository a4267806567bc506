<script lang="ts">
  import DailyLeaf from '$lib/ui/art/DailyLeaf.svelte';
  import Stopwatch from '$lib/ui/art/Stopwatch.svelte';
  import type { Mode } from '../rules/options';

  const SIGNS = {
    heart: { d: 'M0 8l-8-8a4.6 4.6 0 018-5a4.6 4.6 0 018 5z', fill: '#d92f2f' },
    diamond: { d: 'M0-8l8 8-8 8-8-8z', fill: '#2f7fd9' },
    tree: { d: 'M0-8l8 15H-8z', fill: '#2b9a58' },
  };
  type Sign = keyof typeof SIGNS;

  /** Each step's tiles, from the ground up. */
  const STEPS: Sign[][] = [['heart'], ['diamond', 'tree'], ['tree', 'heart', 'diamond']];
  const SLIDERS: [Sign, x: number, y: number][] = [
    ['heart', 50, 19],
    ['diamond', 104, 49],
    ['tree', 68, 79],
  ];

  let { mode }: { mode: Mode } = $props();
</script>

{#snippet tile(sign: Sign, x: number, y: number, scale = 1, tilt = 0)}
  <g transform="translate({x} {y}) rotate({tilt}) scale({scale})">
    <rect x="-13.5" y="-13.5" width="27" height="29.5" rx="6.5" fill="#b98d50" />
    <rect x="-13" y="-13" width="26" height="26" rx="6" fill="#fff4dc" />
    <path {...SIGNS[sign]} />
  </g>
{/snippet}

<svg viewBox="0 0 150 100" fill="none" stroke-linecap="round" stroke-linejoin="round">
  {#if mode === 'journey'}
    <circle cx="28" cy="22" r="11" fill="#ffc532" />
    <path d="M52 70l40-52 44 52z" fill="#8fa3c7" />
    <path d="M80 34l12-16 13 16-8-2-5 6-5-6z" fill="#fff" />
    <path d="M6 92Q20 48 62 60t82 32z" fill="#62c06b" />
    <path d="M44 84q46 2 40-12t12-24" stroke="#fff4dc" stroke-width="4.5" stroke-dasharray="0 8" />
    <path d="M92 3l18 5.5-18 5.5z" fill="#f2594f" />
    <path d="M92 18V3" stroke="#8a5a22" stroke-width="2.5" />
    {@render tile('heart', 32, 74, 1.1, -8)}
  {:else if mode === 'duel'}
    <path d="M110 30V18" stroke="#56617a" stroke-width="3.5" />
    <circle cx="110" cy="15" r="5" fill="#f2594f" />
    <rect x="86" y="30" width="48" height="44" rx="12" fill="#8fa3c7" />
    <rect x="92" y="38" width="36" height="20" rx="8" fill="#2b3347" />
    <path d="M102 46v4M118 46v4M103 66h14" stroke="#b8f3ff" stroke-width="4.5" />
    <path d="M78 20L62 54h11l-5 28 17-38H74z" fill="#f0a01e" />
    {@render tile('heart', 36, 52, 1.6, -8)}
  {:else if mode === 'friend'}
    <path d="M80 16L63 54h12l-5 30 18-41H76z" fill="#f0a01e" />
    {@render tile('heart', 35, 56, 1.6, -10)}
    {@render tile('diamond', 116, 46, 1.6, 10)}
  {:else if mode === 'timed'}
    <path d="M23 56V10h104v46" stroke="var(--accent)" stroke-width="4" />
    <Stopwatch x={75} y={60} />
    {@render tile('heart', 23, 66, 1.2)}
    {@render tile('heart', 127, 66, 1.2)}
  {:else if mode === 'relaxed'}
    <path
      d="M60 32c-7-8 7-11 0-19M74 31c-7-9 7-14 0-24M88 32c-7-8 7-11 0-19"
      stroke="var(--accent)"
      stroke-width="3.5"
    />
    <path d="M101 51c20-5 20 22-4 22" stroke="#2a8f88" stroke-width="6" />
    <path d="M38 85h72q-4 8-14 8H52q-10 0-14-8z" fill="#2a8f88" />
    <path d="M44 44h60v12c0 19-11 30-30 30S44 75 44 56z" fill="#5cc9bd" />
    <ellipse cx="74" cy="44" rx="30" ry="6.5" fill="#d5f5ef" />
    <ellipse cx="74" cy="44.5" rx="25" ry="4" fill="#a9702c" />
    <path d="M57 62q5 5 10 0M81 62q5 5 10 0M70 72q4 4 8 0" stroke="#17433f" stroke-width="2.5" />
    <path d="M55 70h2M91 70h2" stroke="#ffb1a3" stroke-width="5" />
    {@render tile('tree', 21, 76, 1, -12)}
    {@render tile('tree', 132, 78, 0.9, 10)}
  {:else if mode === 'stages'}
    <path
      d="M22 76q4-24 22-16M54 54q6-26 24-17M82 30q4-15 14-13"
      stroke="var(--accent)"
      stroke-width="3.5"
      stroke-dasharray="0 6.5"
    />
    <path d="M108 6l26 8-26 8z" fill="#f2594f" />
    <path d="M107 28V6" stroke="#8a5a22" stroke-width="3" />
    {#each STEPS as signs, step (step)}
      {#each signs as sign, level (level)}
        {@render tile(sign, 57 + 25 * step, 84 - 23 * level, 0.86)}
      {/each}
    {/each}
    <path d="M124 82l6-5h8l5 6v9l-5 5h-10l-5-5z" fill="#7d838c" />
    <path d="M124 82l6-5h8l-6 9z" fill="#a3a9b0" />
  {:else if mode === 'daily'}
    <DailyLeaf>
      <path d="M-18-6v-13h36v13" stroke="#e08a12" stroke-width="3.5" />
      {@render tile('diamond', -18, 6)}
      {@render tile('diamond', 18, 6)}
    </DailyLeaf>
  {:else}
    {#each SLIDERS as [sign, x, y] (sign)}
      <path d="M22 {y}H128" stroke="var(--accent)" stroke-width="7" opacity="0.3" />
      <path d="M22 {y}H{x}" stroke={SIGNS[sign].fill} stroke-width="7" />
      {@render tile(sign, x, y, 0.92)}
    {/each}
  {/if}
</svg>
