<!-- @component Every daily's picture, on 150×100 units: the sun behind a calendar's leaf. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `children` is drawn about the middle of the leaf, where it has 66×50 units. */
  let { children }: { children: Snippet } = $props();

  const RAYS = [0, 45, 90, 135];
</script>

<g stroke-linecap="round">
  <g transform="translate(116 30)" fill="#ffc532" stroke="#f59b1b" stroke-width="3.5">
    {#each RAYS as angle (angle)}<path d="M0-19v-5M0 19v5" transform="rotate({angle})" />{/each}
    <circle r="13" stroke-width="2" />
  </g>
  <g transform="translate(68 61) rotate(-5)">
    <rect x="-39" y="-43" width="78" height="75" rx="10" fill="#c9a672" />
    <rect x="-39" y="-46" width="78" height="74" rx="10" fill="#fffaf0" />
    <path d="M-39-27v-9a10 10 0 0110-10h58a10 10 0 0110 10v9z" fill="#f2594f" />
    <path d="M-20-50v11M20-50v11" stroke="#7c2a24" stroke-width="6" />
    {@render children()}
  </g>
</g>
