<!-- @component Any state of Link, to be looked at: one board, or the two of a duel. -->
<script lang="ts">
  import type { BoardProps } from '$lib/shell/contract/game';
  import Backdrop from '../journey/Backdrop.svelte';
  import { stopOf } from '../levels';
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
{:else if state.options.mode === 'journey' && !veiled}
  <div class="scenic" style:width="{Math.min(width, height)}px" style:height="{height}px">
    <Backdrop chapter={stopOf(state.options.level).chapter} />
    <Board {state} {width} {height} />
  </div>
{:else}
  <Board {state} {width} {height} {veiled} />
{/if}

<style>
  div {
    display: flex;
  }

  .scenic {
    --board: none;
    --hollows: 0.2;
    position: relative;
    align-items: center;
    justify-content: center;
    min-width: fit-content;
  }
</style>
