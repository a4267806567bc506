<script lang="ts">
  import type { Play } from '$lib/shell/contract/play';
  import Scoreboard from '$lib/shell/match/Scoreboard.svelte';
  import { isMatch, type BlocksTypes } from '../rules';
  import { BOT, ROUNDS_TO_WIN } from '../rules/match';
  import { playerNames } from './names';
  import { portraitOf } from './portraits';

  let { play }: { play: Play<BlocksTypes> } = $props();

  const { options } = $derived(play.run);
  const round = $derived(isMatch(play.state) ? play.state.round : 1);
  const winners = $derived(isMatch(play.state) ? play.state.winners : []);
</script>

<Scoreboard names={playerNames(play.run)} {winners} {round} toWin={ROUNDS_TO_WIN}>
  {#snippet face(player)}
    {#if player === BOT && options.mode === 'versus'}
      <img src={portraitOf(options.strength)} alt="" />
    {/if}
  {/snippet}
</Scoreboard>
