<script lang="ts">
  import DailyLeaf from '$lib/ui/art/DailyLeaf.svelte';
  import type { Options } from '../rules/options';

  let { mode }: { mode: Options['mode'] } = $props();
</script>

{#snippet body(d: string)}
  <path {d} stroke="#40793e" stroke-width="15" />
  <path {d} stroke="#6fd06b" stroke-width="12" />
  <path {d} stroke="#b7e8b5" stroke-width="4.5" stroke-dasharray="0 11" />
{/snippet}

<!-- Its head is at the end of the path, and faces right. -->
{#snippet snake(d: string, x: number, y: number)}
  <ellipse cx={x + 1} cy={y} rx="12.5" ry="11" fill="#40793e" />
  {@render body(d)}
  <g transform="translate({x} {y})">
    <ellipse cx="1" rx="11" ry="9.5" fill="#6fd06b" />
    <path d="M14 0h5m3.5-2.5L19 0l3.5 2.5" stroke="#ff5d7d" stroke-width="2" />
    <path d="M0-6v.01M0 6v.01" stroke="#40793e" stroke-width="11.5" />
    <path d="M0-6v.01M0 6v.01" stroke="#fff" stroke-width="9.5" />
    <path d="M1.5-5.5v.01M1.5 6.5v.01" stroke="#1d1a24" stroke-width="5" />
  </g>
{/snippet}

{#snippet apple(x: number, y: number, scale: number)}
  <g transform="translate({x} {y}) scale({scale})">
    <path d="M0-12c7-6 16-1 15 10S7 15 0 11c-7 4-14-2-15-13S-7-18 0-12z" fill="#f2504b" />
    <path d="M0-14c1-7 6-9 11-8-1 6-5 8-11 8z" fill="#3f9d3a" />
    <path d="M-10-3q0-5 4-6" stroke="#fbc2c0" stroke-width="2.5" />
  </g>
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
  {:else if mode === 'wrap'}
    <rect x="22" y="10" width="106" height="80" rx="7" fill="#d9f0fb" />
    <!-- An inner drawing clips the snake at the edges that it crosses. -->
    <svg x="22" width="106" height="100" viewBox="22 0 106 100">
      {@render body('M78 72h12a11 11 0 0011-11V51a11 11 0 0111-11h24')}
      {@render snake('M10 40h44', 54, 40)}
    </svg>
    <rect
      x="22"
      y="10"
      width="106"
      height="80"
      rx="7"
      stroke="#3f8fe0"
      stroke-width="3.5"
      stroke-dasharray="0 8"
    />
    <path
      d="M132 40h13m-6-7l7 7-7 7M4 40h13m-6-7l7 7-7 7"
      stroke="var(--accent)"
      stroke-width="4"
    />
    {@render apple(44, 72, 0.62)}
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
