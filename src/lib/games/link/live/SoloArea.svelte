<!-- @component A run at one board: the board with its input, figures, aids and messages. -->
<script lang="ts" module>
  import * as v from 'valibot';
  import { setting } from '$lib/platform/settings.svelte';

  /** Whether the player has ever made a pair. Until then the board shows how. */
  const taught = setting('link.taught', v.boolean(), false);
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import { countdown } from '../audio/sounds';
  import Board from '../board/Board.svelte';
  import { isTurned } from '../board/fit';
  import Effects from '../effects/Effects.svelte';
  import { HintClient } from '../hints/client';
  import Keyboard from '../input/Keyboard.svelte';
  import { presses } from '../input/presses';
  import Backdrop from '../journey/Backdrop.svelte';
  import Task from '../journey/Task.svelte';
  import { stopOf } from '../levels';
  import { countPairs } from '../rules/board';
  import { URGENT_SECONDS, wholeSeconds } from '../rules/score';
  import { isUrgent, type SoloTypes } from '../rules/state';
  import Aids from './Aids.svelte';
  import Briefing from './Briefing.svelte';
  import Caption from './Caption.svelte';
  import Figures from './Figures.svelte';
  import { giveHint } from './hint';
  import { takeSeat } from './seat.svelte';
  import TimeBar from './TimeBar.svelte';
  import { hasAidsInBar, isSideways, windowSize } from './window-fit';

  const TIME_BAR_HEIGHT = 12;

  let { play, menu: shellMenu }: Pick<PlayAreaProps<SoloTypes>, 'play' | 'menu'> = $props();

  const taskId = $props.id();
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const seat = untrack(() => takeSeat(play, () => turned));
  const { announcer, selection } = seat;
  const hints = new HintClient();
  const { options } = untrack(() => play.run);
  const stop = options.mode === 'journey' ? stopOf(options.level) : undefined;
  /** The lesson keeps its room to the end of the run, so that no tile moves under a finger. */
  const hasLesson = !taught.value;

  const terms = $derived(play.state.terms);
  const phase = $derived(play.state.phase);
  const picks = $derived(play.watching || play.phase.is === 'over' ? undefined : selection);
  const pairs = $derived(countPairs(play.state.board));
  const seconds = $derived(wholeSeconds(play.state.timeLeft));
  const urgent = $derived(isUrgent(play.state));
  const turned = $derived(isTurned(terms, windowSize()));
  const compact = $derived(!stop && hasAidsInBar(terms, windowSize(), rem));
  /** The time bar, too, gives its row to the tiles. */
  const oneRow = $derived(compact && !isSideways(windowSize()));
  /** With Undo in the bar too, the pairs left move down beside their own bar. */
  const crowded = $derived(oneRow && terms.undo);
  const barHeight = $derived(oneRow ? 0 : TIME_BAR_HEIGHT);
  const teaching = $derived(!taught.value && !play.watching && phase === 'playing');

  function onaid(type: 'hint' | 'shuffle' | 'undo'): void {
    if (type === 'hint') void giveHint(play, hints, announcer);
    else if (play.act({ type })?.ok === false && type === 'shuffle')
      announcer.show({ text: t('link.noneLeft') });
  }

  $effect(() =>
    play.onEvent((event) => {
      if (event.type === 'matched' && !play.watching && !taught.value) taught.value = true;
    }),
  );

  // Each stage has terms of its own, and what the search has learned holds for one board.
  $effect(() => {
    void terms;
    return () => hints.close();
  });

  $effect(() => {
    if (!urgent || !seat.inPlay) return;
    playEffect(countdown(seconds));
    if (seconds === URGENT_SECONDS) announcer.speak(t('link.hurry'));
  });
</script>

{#snippet tools()}
  {#if stop}
    <p class="lesson" id={taskId}><Task {stop} {play} {turned} face={seat.faces?.[0]} /></p>
  {:else if hasLesson}<p class={['lesson', { done: !teaching }]}>{t('link.lesson')}</p>{/if}
  <Aids {play} compact={false} {onaid} />
{/snippet}

<GameFrame
  tools={compact || play.watching ? undefined : tools}
  --stat-size="min(1.2rem, {compact ? 4.4 : 7}vw)"
  --stat-label-size="min(0.72rem, 3.8vw)"
>
  {#snippet status()}
    <div class="status">
      <Figures state={play.state} withPairs={!crowded} />
      {#if oneRow}<TimeBar {play} {turned} {urgent} pairs={crowded ? pairs : null} />{/if}
    </div>
  {/snippet}

  {#snippet menu()}
    <div class={['buttons', { many: compact && !play.watching }]}>
      {#if compact && !play.watching}<Aids {play} compact {onaid} />{/if}
      {@render shellMenu()}
    </div>
  {/snippet}

  {#snippet children({ width, height })}
    {const enabled = $derived(seat.inPlay && !play.watching)}
    {const suggested = $derived(teaching ? play.state.proof.at(0) : undefined)}
    {#if stop}<Backdrop chapter={stop.chapter} top={barHeight + 3} />{/if}
    <div
      class={['area', { scenic: stop }]}
      style:width={stop && `${width}px`}
      style:height={stop && `${height}px`}
      style:--bar="{barHeight}px"
    >
      {#if !oneRow}<TimeBar {play} {turned} {urgent} pairs={null} />{/if}
      <Keyboard board={play.state.board} {turned} {selection} {enabled}>
        {#snippet children(cursor)}
          <div {@attach presses(selection)}>
            <Board
              state={play.state}
              {width}
              height={height - barHeight - (stop ? 3 : 0)}
              {turned}
              {suggested}
              {picks}
              {cursor}
              describedBy={stop && taskId}
            >
              {#snippet children(fit)}<Effects {play} {fit} faces={seat.faces} />{/snippet}
            </Board>
          </div>
        {/snippet}
      </Keyboard>
      {#if urgent}{#key seconds}<div class="alarm"></div>{/key}{/if}
      {#if phase === 'briefing'}<Briefing {play} {turned} faces={seat.faces} />{/if}
    </div>
    <p class="visually-hidden" role="status">
      {#key announcer.spoken}<span>{announcer.spoken?.text}</span>{/key}
    </p>
  {/snippet}
</GameFrame>

{#if announcer.shown}
  <Caption message={announcer.shown} overTiles={compact} onshuffle={() => onaid('shuffle')} />
{/if}

<style>
  .status {
    flex: 1;
    min-width: 0;
  }

  .buttons {
    display: contents;
  }

  .area {
    position: relative;
    display: grid;
    justify-items: stretch;
  }

  .scenic {
    --board: none;
    --hollows: 0.2;
    grid-template: calc(var(--bar) + 3px) 1fr / 100%;
  }

  .scenic > :global([role='presentation']) {
    place-self: center;
  }

  .lesson {
    width: 100%;
    /* Any closer, and a touch screen takes a tap on these words for one on the aid below. */
    margin-bottom: 10px;
    font-size: min(0.85rem, 5vw);
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }

  .done {
    visibility: hidden;
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .lesson {
      font-size: 1rem;
    }
  }

  /* The aids stand in a column here, which the lesson must not widen. */
  @media (orientation: landscape) and (max-height: 520px) {
    .many {
      display: grid;
      grid-template-columns: auto auto;
      gap: 6px;
    }

    .lesson {
      --lesson-direction: column;
      --lesson-align: center;
      width: 0;
      min-width: 100%;
    }
  }

  .alarm {
    position: absolute;
    inset: var(--bar) 0 0;
    border-radius: 14px;
    box-shadow:
      0 0 0 2px var(--danger),
      0 0 28px 4px var(--danger);
    opacity: 0.3;
    pointer-events: none;
    animation: throb 600ms ease-out;
  }

  @keyframes throb {
    from {
      opacity: 1;
    }
  }
</style>
