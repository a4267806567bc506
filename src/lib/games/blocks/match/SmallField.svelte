<!-- @component The opponent's field on a phone, in whatever room its column has left. -->
<script lang="ts">
  import type { Play } from '$lib/shell/contract/play';
  import Board from '../board/Board.svelte';
  import type { FieldTypes } from '../rules/state';

  let { play }: { play: Play<FieldTypes> } = $props();
  let width = $state(0);
  let height = $state(0);
</script>

<div inert bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}<Board state={play.state} {width} {height} />{/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    place-content: end center;
    contain: size;
  }
</style>
