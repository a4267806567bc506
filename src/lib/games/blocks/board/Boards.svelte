<!-- @component A run's field or, in a match, both side by side. -->
<script lang="ts">
  import type { BoardProps } from '$lib/shell/contract/game';
  import { isMatch, type BlocksTypes } from '../rules';
  import Board from './Board.svelte';

  const GAP = 12;

  let { state: shown, width, height, veiled }: BoardProps<BlocksTypes> = $props();
</script>

{#if isMatch(shown)}
  <div style:gap="{GAP}px">
    {#each shown.sides as side, player (player)}
      <Board state={side} width={(width - GAP) / 2} {height} {veiled} />
    {/each}
  </div>
{:else}
  <Board state={shown} {width} {height} {veiled} />
{/if}

<style>
  div {
    display: flex;
  }
</style>
