<script lang="ts">
  import DailyLeaf from '$lib/ui/art/DailyLeaf.svelte';
  import Drawing from '../board/Drawing.svelte';
  import { apple as appleArt } from '../board/fruit';
  import type { Colours } from '../board/palette';
  import type { Mode } from './choices';
  import { BLUE, GREEN, HEART, ORANGE } from './pictures';
  import TwistPicture from './TwistPicture.svelte';

  const SHOWN_TWISTS = ['rivals', 'boost', 'portals', 'poison', 'wrap', 'walls'] as const;

  let { mode }: { mode: Mode } = $props();
</script>

{#snippet body(d: string, { fill, edge }: Colours)}
  <path {d} stroke={edge} stroke-width="15" />
  <path {d} stroke={fill} stroke-width="12" />
  <path {d} stroke="#fff8" stroke-width="4.5" stroke-dasharray="0 11" />
{/snippet}

<!-- Its head is at the end of the path, and faces right. -->
{#snippet snake(d: string, x: number, y: number, { fill, edge }: Colours = GREEN)}
  <ellipse cx={x + 1} cy={y} rx="12.5" ry="11" fill={edge} />
  {@render body(d, { fill, edge })}
  <g transform="translate({x} {y})">
    <ellipse cx="1" rx="11" ry="9.5" {fill} />
    <path d="M14 0h5m3.5-2.5L19 0l3.5 2.5" stroke="#ff5d7d" stroke-width="2" />
    <path d="M0-6v.01M0 6v.01" stroke={edge} stroke-width="11.5" />
    <path d="M0-6v.01M0 6v.01" stroke="#fff" stroke-width="9.5" />
    <path d="M1.5-5.5v.01M1.5 6.5v.01" stroke="#1d1a24" stroke-width="5" />
  </g>
{/snippet}

{#snippet apple(x: number, y: number, scale: number)}
  <Drawing art={appleArt()} {x} {y} size={34 * scale} />
{/snippet}

<svg viewBox="0 0 150 100" fill="none" stroke-linecap="round" stroke-linejoin="round">
  {#if mode === 'classic'}
    <rect x="11" y="10" width="128" height="80" rx="7" fill="#fbf3d5" />
    <g stroke-width="8" stroke-linecap="butt">
      <rect x="11" y="10" width="128" height="80" rx="7" stroke="#8f4f2c" />
      <rect x="11" y="10" width="128" height="80" rx="7" stroke="#cf7f4b" stroke-dasharray="14 2" />
    </g>
    {@render snake('M30 71h34a9 9 0 000-18H44a10.5 10.5 0 010-21h36', 80, 32)}
    {@render apple(117, 35, 0.75)}
  {:else if mode === 'peaceful'}
    <rect x="7" y="6" width="136" height="88" rx="12" fill="#d9f0fb" />
    <path d="M7 58q34-16 68-4t68-4v32a12 12 0 01-12 12H19A12 12 0 017 82z" fill="#a9d468" />
    <circle cx="29" cy="27" r="11" fill="#ffd23c" />
    <circle cx="29" cy="27" r="16" stroke="#ffc532" stroke-width="3" stroke-dasharray="1 7.4" />
    {@render snake('M22 76q10-14 20-3t20 0 20-8', 84, 65)}
    <Drawing art={HEART} x={88} y={30} size={38} turn={8} />
    {@render apple(123, 70, 0.68)}
  {:else if mode === 'twists'}
    {#each SHOWN_TWISTS as twist, at (twist)}
      <svg x={4 + 48 * (at % 3)} y={at < 3 ? 3 : 51} width="46" height="46">
        <TwistPicture {twist} />
      </svg>
    {/each}
  {:else if mode === 'duel'}
    <rect x="7" y="6" width="136" height="88" rx="12" fill="#a9d468" />
    {@render snake('M20 78h8a9 9 0 009-9V48a9 9 0 019-9', 44, 39, BLUE)}
    <g transform="rotate(180 75 50)">
      {@render snake('M20 78h8a9 9 0 009-9V48a9 9 0 019-9', 44, 39, ORANGE)}
    </g>
    {@render apple(75, 52, 0.68)}
  {:else if mode === 'maze'}
    <path d="M11 10h128v80H11z" fill="#fbf3d5" />
    {#each ['#1f5a34', '#35874a'] as stroke, layer (stroke)}
      <path
        d="M139 38V10H11v80h128V66h-24M11 62h24M62 90V42M36 36V10M88 10v54M114 38h25"
        transform="translate(0 {-2 * layer})"
        {stroke}
        stroke-width="8"
      />
    {/each}
    <path d="M126 61V50a9 9 0 0118 0v11z" fill="#ffc532" stroke="#b37400" stroke-width="2.5" />
    <g transform="scale(0.78)">
      {@render snake('M30 97h22a10 10 0 0010-10V42a10 10 0 0110-10h6', 80, 32)}
    </g>
    {@render apple(101, 76, 0.5)}
    {@render apple(122, 24, 0.45)}
  {:else}
    <DailyLeaf>
      <g transform="scale(0.8)">
        {@render snake('M-36 21h22a9 9 0 000-18h-8a9.5 9.5 0 010-19H4', 4, -16)}
      </g>
      {@render apple(20, 12, 0.66)}
    </DailyLeaf>
  {/if}
</svg>
