<script lang="ts">
  import type { Play } from '$lib/shell/contract/play';
  import Scoreboard from '$lib/shell/match/Scoreboard.svelte';
  import { opponentNames } from '$lib/shell/names/names';
  import { faceArt } from '../board/art';
  import Badge from '../board/Badge.svelte';
  import { coatOf } from '../board/palette';
  import { chosenPalette } from '../preferences/preferences';
  import { isDuel, type SnakeTypes } from '../rules';
  import { ROUNDS_TO_WIN } from '../rules/duel';

  let { play }: { play: Play<SnakeTypes> } = $props();

  const round = $derived(isDuel(play.state) ? play.state.round : 1);
  const winners = $derived(isDuel(play.state) ? play.state.winners : []);
</script>

<Scoreboard names={opponentNames(play.run.names)} {winners} {round} toWin={ROUNDS_TO_WIN}>
  {#snippet face(player)}
    <span><Badge art={faceArt(coatOf(chosenPalette(), player))} /></span>
  {/snippet}
</Scoreboard>

<style>
  span :global(svg) {
    font-size: 2.2em;
  }
</style>
