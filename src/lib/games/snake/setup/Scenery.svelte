<!-- @component What lies behind one world's part of the map. -->
<script lang="ts">
  import { BEETLE_ART, KEY_ART } from '../board/art';
  import Drawing from '../board/Drawing.svelte';
  import { apple } from '../board/fruit';
  import type { World } from '../levels/worlds';

  let { world }: { world: World['name'] } = $props();
</script>

<svg viewBox="0 0 440 210" preserveAspectRatio="none" stroke-linecap="round" aria-hidden="true">
  {#if world === 'meadow'}
    <path d="M0 0h440v210H0z" fill="#cdeefc" />
    <circle cx="400" cy="24" r="16" fill="#ffd23c" />
    <path d="M222 24h44m-30-9h18" stroke="#fff" stroke-width="14" />
    <path d="M0 58Q90 24 200 52T440 56V210H0z" fill="#bfe283" />
    <path d="M0 128q120-34 230 0t210-4v86H0z" fill="#9bcb58" />
    <path d="M322 50V30" stroke="#7d4a22" stroke-width="7" />
    <circle cx="322" cy="23" r="19" fill="#4fa347" />
    <Drawing art={apple()} x={315} y={20} size={11} />
    <Drawing art={apple()} x={331} y={27} size={11} />
    <path d="M14 196h0M112 200h0M198 196h0M284 201h0M368 197h0" stroke="#fff" stroke-width="8" />
    <path d="M14 196h0M112 200h0M198 196h0M284 201h0M368 197h0" stroke="#ffc532" stroke-width="3" />
  {:else if world === 'castle'}
    <path d="M0 0h440v210H0z" fill="#ffe2bd" />
    <path d="M0 56h440v154H0z" fill="#cbbda4" />
    <path
      d="M0 50h440"
      stroke="#cbbda4"
      stroke-width="14"
      stroke-dasharray="16 12"
      stroke-linecap="butt"
    />
    {#each [250, 380] as x (x)}
      <path d="M{x - 17} 26h34v40h-34z" fill="#b8a88c" />
      <path d="M{x - 23} 28l23-26 23 26z" fill="#d2544a" />
      <path d="M{x} 38v7" stroke="#5b4c38" stroke-width="7" />
    {/each}
    {#each [84, 112, 140, 168, 196] as y, row (y)}
      <path d="M{-row * 23} {y}H440" stroke="#b8a88c" stroke-width="3" stroke-dasharray="34 26" />
    {/each}
    <Drawing art={KEY_ART} x={316} y={22} size={26} />
  {:else if world === 'river'}
    <path d="M0 0h440v210H0z" fill="#dff5fb" />
    <path d="M0 56q70-26 150-8t140-10 150 18v20H0z" fill="#8fcf7c" />
    <path d="M0 64q110-16 220 0t220 0v146H0z" fill="#62b9e6" />
    {#each [92, 124, 160, 196] as y, row (y)}
      <path
        d="M{-row * 17} {y}q12-8 24 0{'t24 0'.repeat(22)}"
        fill="none"
        stroke="#bde8fb"
        stroke-width="3"
        stroke-dasharray="44 60"
      />
    {/each}
    <path d="M338 50h46l-9 11h-28z" fill="#b4713a" />
    <path d="M360 8v38h-22zM364 18v28h18z" fill="#ff7a6b" />
  {:else}
    <path d="M0 0h440v210H0z" fill="#1c2748" />
    <path d="M398 8a17 17 0 1016 26 20 20 0 01-16-26z" fill="#ffe9a3" />
    <path d="M230 12h0M268 26h0M310 10h0M352 22h0" stroke="#fff" stroke-width="3" />
    <path d="M0 66h440v144H0z" fill="#1f4640" />
    {#each { length: 13 }, at (at)}
      <path d="M{at * 36} {26 + ((at * 7) % 16)}l13 22h-6l13 24h-40l13-24h-6z" fill="#2c6a55" />
    {/each}
    <path d="M16 190h0M112 198h0M200 192h0M368 196h0M424 96h0" stroke="#e6ff7a" stroke-width="5" />
    <Drawing art={BEETLE_ART} x={282} y={192} size={22} turn={-20} />
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
