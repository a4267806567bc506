<!-- @component A game's plain board, to be looked at only, in all the room that its parent has. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { GameView } from '../contract/game';

  let {
    view,
    state: shown,
    veiled,
  }: { view: GameView; state: unknown; veiled?: boolean } = $props();

  let width = $state(0);
  let height = $state(0);

  // A board may turn to fit its room. Room of the window's shape keeps it as it was in play.
  const upright = new MediaQuery('orientation: portrait');
  const room = $derived(
    upright.current
      ? { width: Math.min(width, height - 1), height }
      : { width, height: Math.min(height, width - 1) },
  );
</script>

<div inert bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 1 && height > 1}<view.Board state={shown} {...room} {veiled} />{/if}
</div>

<style>
  div {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    height: 100%;
    container-type: size;
  }
</style>
