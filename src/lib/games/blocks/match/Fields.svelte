<!-- @component A match's two fields: side by side where there is room, and else the bot's small. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { Play } from '$lib/shell/contract/play';
  import RoundVerdict from '$lib/shell/match/RoundVerdict.svelte';
  import { INCOMING, WON } from '../audio/sounds';
  import { playOpponent } from '../bot/opponent';
  import { layOut, METER } from '../live/layout';
  import Playfield from '../live/Playfield.svelte';
  import Room from '../live/Room.svelte';
  import { seatOf } from '../live/seat.svelte';
  import { isMatch, type BlocksTypes } from '../rules';
  import { BOT } from '../rules/match';
  import { playerNames } from './names';
  import SmallField from './SmallField.svelte';

  /** Where there is room, a wide gap tells one player's trays from the other's. */
  const GAPS = { narrow: 8, wide: 56 };
  const LEAST_WIDTH_FOR_WIDE_GAP = 1100;
  /** The player's field may shrink to this share of its size, so that the bot's can stand beside it. */
  const LEAST_SHARE = 0.85;
  const LEAST_WIDTH_FOR_BUTTONS = 320;

  interface Props {
    play: Play<BlocksTypes>;
    width: number;
    height: number;
    buttons: boolean;
  }

  let { play, width, height, buttons }: Props = $props();

  const seats = untrack(() => [0, 1].map((player) => seatOf(play, player)));
  const { options } = seats[0].run;
  const paired = options.mode === 'friend';

  const gap = $derived(width >= LEAST_WIDTH_FOR_WIDE_GAP ? GAPS.wide : GAPS.narrow);
  const half = $derived((width - gap) / 2 - METER);
  const beside = $derived(layOut(half, height, buttons && half >= LEAST_WIDTH_FOR_BUTTONS));
  const alone = $derived(layOut(width - METER, height, buttons, true));
  const both = $derived(paired || (!buttons && beside.cell >= LEAST_SHARE * alone.cell));

  const round = $derived(isMatch(play.state) ? play.state.round : 1);
  const winner = $derived(
    isMatch(play.state) && play.state.phase === 'verdict' ? play.state.winners.at(-1) : undefined,
  );

  /** After a pause, the countdown has the verdict's place. */
  const counting = $derived(play.phase.is === 'countdown');

  // The bot stands outside the rules: its keys enter the log as a player's do.
  $effect(() => {
    if (options.mode !== 'versus' || play.watching || play.phase.is !== 'playing') return;
    return untrack(() => playOpponent(play, options.strength));
  });

  $effect(() =>
    play.onEvent((event) => {
      if (event.type === 'roundOver' && event.winner === 0 && !paired) playEffect(WON);
      const fromBot = !paired && event.type === 'side' && event.player === BOT && event.event;
      if (fromBot && fromBot.type === 'attacked' && fromBot.sent > 0) playEffect(INCOMING);
    }),
  );
</script>

{#snippet rival()}<SmallField play={seats[BOT]} />{/snippet}

<div class={['fields', { both, paired }]} style:gap="{gap}px">
  <Room
    play={seats[0]}
    layout={both ? beside : alone}
    {round}
    player={paired ? 0 : undefined}
    rival={both ? undefined : rival}
  />
  {#if paired}
    <Room play={seats[1]} layout={beside} {round} player={1} />
  {:else if both}
    <div class="bot" inert>
      {#key round}<Playfield play={seats[BOT]} layout={beside} />{/key}
    </div>
  {/if}
</div>
<RoundVerdict names={playerNames(play.run)} winner={counting ? undefined : winner} />

<style>
  .fields {
    display: grid;
    grid-template: 100% / 100%;
    width: 100%;
    height: 100%;
  }

  .both {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .bot {
    place-self: center;
  }
</style>
