<script lang="ts">
  import { STONE_RADIUS } from './geometry';

  /** Defines `#<id>-black`, `#<id>-white` and `#<id>-shell`, each centred on the origin. */
  const { id }: { id: string } = $props();
</script>

<defs>
  <radialGradient id="{id}-shadow">
    <stop offset="0.68" stop-color="#2b1500" stop-opacity="0.55" />
    <stop offset="1" stop-color="#2b1500" stop-opacity="0" />
  </radialGradient>
  <radialGradient id="{id}-slate" cx="0.38" cy="0.32" r="0.72">
    <stop stop-color="#4b4f55" />
    <stop offset="0.45" stop-color="#1f2124" />
    <stop offset="0.88" stop-color="#08080a" />
    <stop offset="1" stop-color="#221a10" />
  </radialGradient>
  <radialGradient id="{id}-clam" cx="0.4" cy="0.34" r="0.72">
    <stop stop-color="#fff" />
    <stop offset="0.55" stop-color="#f3f1ea" />
    <stop offset="0.85" stop-color="#d5d1c6" />
    <stop offset="1" stop-color="#b3ab99" />
  </radialGradient>
  <radialGradient id="{id}-gleam">
    <stop stop-color="#fff" stop-opacity="0.9" />
    <stop offset="1" stop-color="#fff" stop-opacity="0" />
  </radialGradient>
  {#each [['black', 'slate', 0.38], ['white', 'clam', 1]] as [colour, material, gleam] (colour)}
    <g id="{id}-{colour}">
      <circle cx="1.8" cy="2.8" r={STONE_RADIUS + 3} fill="url(#{id}-shadow)" />
      <circle r={STONE_RADIUS} fill="url(#{id}-{material})" />
      <ellipse
        cy="-10"
        rx="9"
        ry="5.5"
        transform="rotate(-36)"
        fill="url(#{id}-gleam)"
        opacity={gleam}
      />
    </g>
  {/each}
  <!-- The growth lines of the clamshell that white stones are cut from. -->
  <path
    id="{id}-shell"
    d="M-13-12q13-4 26 0M-16-7.5q16-4.5 32 0M-18-3q18-5 36 0M-18 2q18-5 36 0M-17 7q17-5 34 0M-14 12q14-4 28 0"
    fill="none"
    stroke="#8d8064"
    stroke-opacity="0.08"
    stroke-width="1.1"
  />
</defs>
