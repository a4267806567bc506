<!-- @component Who sits at the board: a child and a robot, or two children. -->
<script lang="ts">
  import type { Choices } from './choices';

  /** Where each lies, and whether it is black. */
  const STONES = [
    [47, 86, true],
    [63, 79, true],
    [77, 72, true],
    [59, 72, false],
    [85, 86, false],
    [101, 79, false],
  ] as const;

  let { mode }: { mode: Choices['mode'] } = $props();
</script>

{#snippet child(skin: string, shirt: string, hair: string, fringe: string)}
  <path d="M-22 36q1-19 22-19t22 19z" fill={shirt} />
  <circle r="19.5" cy="-2" fill={hair} />
  <ellipse cy="3" rx="17" ry="16.5" fill={skin} />
  <path d={fringe} fill={hair} />
  <path d="M-5 4v2M8 4v2" stroke="#2b1d16" stroke-width="3.6" />
  <path d="M-2 11.5q3.5 3.5 7 0" stroke="#2b1d16" stroke-width="1.8" />
  <path d="M-11 10h1M12 10h1" stroke="#f2594f66" stroke-width="4.5" />
{/snippet}

<svg viewBox="0 0 150 100" fill="none" stroke-linecap="round" stroke-linejoin="round">
  <g transform="translate(41 32)">
    {@render child('#ffd9b3', '#3f8fe0', '#6b3d1e', 'M-18 2q0-19 18-19T18 1q-8-2-11-9-9 9-25 10z')}
  </g>
  {#if mode === 'computer'}
    <g transform="translate(109 34)">
      <rect x="-19" y="17" width="38" height="22" rx="7" fill="#7f93ad" />
      <path d="M0-16v-8M-23-1v6M23-1v6" stroke="#7f93ad" stroke-width="5" />
      <circle cy="-26" r="4.5" fill="#ffc532" />
      <rect x="-21" y="-17" width="42" height="36" rx="10" fill="#d3deec" />
      <rect x="-16" y="-11" width="32" height="24" rx="7" fill="#23303f" />
      <path d="M-8-4v3M6-4v3" stroke="#5ff0dc" stroke-width="5" />
      <path d="M-5 6q4 3.5 8 0" stroke="#5ff0dc" stroke-width="2" />
    </g>
  {:else}
    <g transform="translate(109 32) scale(-1 1)">
      <path d="M-18-16h.01M18-16h.01" stroke="#17120f" stroke-width="17" />
      <path d="M-17-10l6-7M17-10l-6-7" stroke="#ffc532" stroke-width="4" />
      {@render child('#e3a873', '#3fae6a', '#17120f', 'M-18 3q0-20 18-20T18 3Q4 1 0-8-4 1-18 3z')}
    </g>
  {/if}
  <path d="M10 91h130v4H10z" fill="#a9702c" stroke="#a9702c" stroke-width="5" />
  <path d="M24 67h102l14 23H10z" fill="#e2b468" stroke="#e2b468" stroke-width="5" />
  <path
    d="M26 72h98M21 79h108M17 86h116M38 68L26 90M52 68l-6 22M68 68l-2 22M82 68l2 22M98 68l6 22M112 68l12 22"
    stroke="#7a5018"
    stroke-width="0.7"
  />
  {#each STONES as [x, y, black] (x)}
    <g transform="translate({x} {y - 1})">
      <ellipse cy="1.5" rx="7.5" ry="4.8" fill="#4a2a0055" />
      <ellipse rx="7.2" ry="4.8" fill={black ? '#1d1e21' : '#f8f5ec'} />
      <ellipse cx="-2" cy="-2" rx="2.6" ry="1.2" fill={black ? '#fff5' : '#fff'} />
    </g>
  {/each}
</svg>
