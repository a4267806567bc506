<!-- @component Any state of Link, to be looked at: one board, or the two of a duel. -->
<script lang="ts">
  import type { BoardProps } from '$lib/shell/contract/game';
  import { isDuel, type LinkTypes } from '../rules';
  import Board from './Board.svelte';

  const GAP = 8;

  let { state, width, height, veiled }: BoardProps<LinkTypes> = $props();
</script>

{#if isDuel(state)}
  <div style:gap="{GAP}px">
    {#each [0, 1] as player (player)}
      <Board state={state.sides[player].state} width={(width - GAP) / 2} {height} {veiled} />
    {/each}
  </div>
{:else}
  <Board {state} {width} {height} {veiled} />
{/if}

<style>
  div {
    display: flex;
  }
</style>
