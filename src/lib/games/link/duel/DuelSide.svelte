<!-- @component One player's half of a duel: their name, rounds, chain and board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import RoundsWon from '$lib/shell/match/RoundsWon.svelte';
  import Board from '../board/Board.svelte';
  import { isTurned } from '../board/fit';
  import { BOT } from '../bot/opponent';
  import Effects from '../effects/Effects.svelte';
  import Keyboard from '../input/Keyboard.svelte';
  import { presses } from '../input/presses';
  import SeatKeys from '../input/SeatKeys.svelte';
  import Chain from '../live/Chain.svelte';
  import { takeSeat } from '../live/seat.svelte';
  import { countPairs, type Cell } from '../rules/board';
  import { COUNT_STEP, ROUNDS_TO_WIN, roundsWon, type DuelTypes } from '../rules/duel';
  import { sideOf } from './side';

  let { duel, player, name }: { duel: Play<DuelTypes>; player: number; name: string } = $props();

  const play = untrack(() => sideOf(duel, player));
  const shared = untrack(() => duel.run.options.mode === 'friend');
  const isBot = untrack(() => !shared && player === BOT);
  const seat = takeSeat(play, () => turned, isBot);
  const { announcer, selection } = seat;
  let width = $state(0);
  let height = $state(0);

  const turned = $derived(isTurned(play.state.terms, { width, height }));
  const enabled = $derived(seat.inPlay && !play.watching && !isBot);
  const pairs = $derived(countPairs(play.state.board));
  const frosty = $derived(duel.state.sides[player].frost > 0);
  const count = $derived(Math.ceil(duel.state.countdown / COUNT_STEP));

  $effect(() => {
    if (frosty && !isBot) untrack(() => announcer.speak(t('link.duel.frozen', { name })));
  });
</script>

{#snippet board(cursor?: Cell)}
  <div {@attach presses(selection)}>
    <Board
      state={play.state}
      {width}
      {height}
      {turned}
      picks={enabled ? selection : undefined}
      {cursor}
    >
      {#snippet children(fit)}
        <Effects {play} {fit} faces={seat.faces} />
        {#if shared}
          <SeatKeys seat={player} board={play.state.board} {turned} {selection} {enabled} />
        {/if}
      {/snippet}
    </Board>
  </div>
{/snippet}

<section class={{ frosty }} aria-label={name}>
  <header class="display">
    <bdi>{name}</bdi>
    <RoundsWon won={roundsWon(duel.state, player)} toWin={ROUNDS_TO_WIN} />
    <span class="track">
      <span style:width="{100 - (200 * pairs) / play.state.board.slots.length}%"></span>
    </span>
    <span class="pairs" role="img" aria-label={t('link.duel.pairsLeft', { count: pairs })}>
      {pairs}
    </span>
    <Chain {play} />
    <!-- Over the header, since in a race no tile may be covered. -->
    {#if announcer.shown}<span class="news">{announcer.shown.text}</span>{/if}
  </header>
  <div class="room" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width > 0 && (shared || isBot)}
      {@render board()}
    {:else if width > 0}
      <Keyboard board={play.state.board} {turned} {selection} {enabled} children={board} />
    {/if}
    {#if duel.state.phase === 'countdown'}
      {#key count}<b class="count display">{count}</b>{/key}
    {/if}
  </div>
  <p class="visually-hidden" role="status">
    {#key announcer.spoken}<span>{announcer.spoken?.text}</span>{/key}
  </p>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 3px;
    height: 100%;
  }

  .frosty {
    --board: #8fd0f7;
  }

  header {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    padding-inline: 6px;
    font-size: clamp(0.85rem, 2.6vmin, 1.3rem);
    line-height: 1.25;
    white-space: nowrap;
  }

  bdi {
    max-width: 38%;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .track {
    display: flex;
    flex: 1;
    height: 0.65em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
  }

  .track span {
    background: var(--accent);
    transition: width var(--quick);
  }

  .pairs {
    min-width: 1.3em;
  }

  .news {
    position: absolute;
    inset: auto 0 0;
    z-index: 2;
    border-radius: 0.6em;
    background: var(--accent);
    color: var(--on-accent);
    text-align: center;
    white-space: normal;
  }

  .room {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
  }

  .count {
    position: absolute;
    color: var(--accent);
    font-size: 5rem;
    animation: land 300ms ease-out;
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
