<!-- @component A run of Link on screen: the board with its input, figures, aids and messages. -->
<script lang="ts" module>
  import * as v from 'valibot';
  import { setting } from '$lib/platform/settings.svelte';

  /** Whether the player has ever made a pair. Until then the board shows how. */
  const taught = setting('link.taught', v.boolean(), false);
</script>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { formatNumber, formatTicks } from '$lib/i18n/format';
  import { afterPaint } from '$lib/platform/after-paint';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import GameFrame from '$lib/ui/GameFrame.svelte';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import Stat from '$lib/ui/Stat.svelte';
  import { countdown } from '../audio/sounds';
  import Board from '../board/Board.svelte';
  import { isTurned, spotOf } from '../board/fit';
  import Effects from '../effects/Effects.svelte';
  import Keyboard from '../input/Keyboard.svelte';
  import { presses } from '../input/presses';
  import { Selection } from '../input/selection.svelte';
  import { facesOf, loadFaces, setFor, tileName } from '../pictures/faces.svelte';
  import { penaltyOf } from '../rules/penalty';
  import { countPairs, type Cell } from '../rules/board';
  import { total, URGENT_SECONDS, wholeSeconds } from '../rules/score';
  import { isTimed, isUrgent, type LinkTypes } from '../rules/state';
  import Aids from './Aids.svelte';
  import { Announcer } from './announcer.svelte';
  import Briefing from './Briefing.svelte';
  import Caption from './Caption.svelte';
  import { giveHint } from './hint';
  import TimeBar from './TimeBar.svelte';
  import { hasAidsInBar, isSideways, windowSize } from './window-fit';

  const TIME_BAR_HEIGHT = 12;

  let { play, menu: shellMenu }: PlayAreaProps<LinkTypes> = $props();

  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const announcer = untrack(() => new Announcer(play, nameAt));
  const selection = untrack(() => new Selection(play, (event) => announcer.announce(event)));
  /** The lesson keeps its room to the end of the run, so that no tile moves under a finger. */
  const hasLesson = !taught.value;

  const terms = $derived(play.state.terms);
  const phase = $derived(play.state.phase);
  const set = $derived(setFor(play.state.options, play.state.stage));
  const allFaces = $derived(facesOf(set));
  const faces = $derived(allFaces?.slice(0, terms.kinds));
  const ticking = $derived(play.phase.is === 'playing' && phase === 'playing');
  const picks = $derived(play.watching || play.phase.is === 'over' ? undefined : selection);
  const pairs = $derived(countPairs(play.state.board));
  const seconds = $derived(wholeSeconds(play.state.timeLeft));
  const urgent = $derived(isUrgent(play.state));
  const turned = $derived(isTurned(terms, windowSize()));
  const compact = $derived(hasAidsInBar(terms, windowSize(), rem));
  /** The time bar, too, gives its row to the tiles. */
  const oneRow = $derived(compact && !isSideways(windowSize()));
  /** With Undo in the bar too, the pairs left move down beside their own bar. */
  const crowded = $derived(oneRow && !isTimed(terms));
  const barHeight = $derived(oneRow ? 0 : TIME_BAR_HEIGHT);
  const teaching = $derived(!taught.value && !play.watching && phase === 'playing');

  function nameAt(cell: Cell): string {
    return tileName(faces ?? [], play.state.board.cells[cell], spotOf(terms, turned, cell));
  }

  function onaid(type: 'hint' | 'shuffle' | 'undo'): void {
    if (type === 'hint') void giveHint(play, announcer);
    else if (play.act({ type })?.ok === false && type === 'shuffle')
      announcer.show({ text: t('link.noneLeft') });
  }

  $effect(() =>
    play.onEvent((event) => {
      selection.clear();
      afterPaint(() => announcer.announce(event));
      if (event.type === 'matched' && !play.watching && !taught.value) taught.value = true;
    }),
  );
  onDestroy(() => announcer.hide());

  // Each resumption is another try, and the player loses no time to an empty board.
  $effect(() => {
    if (faces) return;
    const loading = loadFaces(set);
    loading.catch(() => notify(t('app.notLoaded')));
    if (ticking) untrack(() => play.waitFor(loading));
  });

  $effect(() => {
    if (!urgent || !ticking) return;
    playEffect(countdown(seconds));
    if (seconds === URGENT_SECONDS) announcer.speak(t('link.hurry'));
  });
</script>

{#snippet tools()}
  {#if hasLesson}<p class={['lesson', { done: !teaching }]}>{t('link.lesson')}</p>{/if}
  <Aids {play} compact={false} {onaid} />
{/snippet}

<GameFrame
  tools={compact || play.watching ? undefined : tools}
  --stat-size="min(1.2rem, {compact ? 4.4 : 7}vw)"
>
  {#snippet status()}
    <div class="status">
      <div class="figures">
        <Stat label={t('link.score')} value={formatNumber(total(play.state.points))} />
        <div class={{ urgent }}>
          {#if isTimed(terms)}
            <Stat label={t('link.seconds')} value={seconds} />
          {:else}
            <Stat
              label={t('link.time')}
              value={formatTicks(play.state.ticks + penaltyOf(play.state))}
            />
          {/if}
        </div>
        {#if !crowded}<Stat label={t('link.pairs')} value={pairs} />{/if}
      </div>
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
    {const enabled = $derived(ticking && !play.watching)}
    {const suggested = $derived(teaching ? play.state.proof.at(0) : undefined)}
    <div class="area" style:--bar="{barHeight}px">
      {#if !oneRow}<TimeBar {play} {turned} {urgent} pairs={null} />{/if}
      <Keyboard board={play.state.board} {turned} {selection} {enabled}>
        {#snippet children(cursor)}
          <div {@attach presses(selection)}>
            <Board
              state={play.state}
              {width}
              height={height - barHeight}
              {turned}
              {suggested}
              {picks}
              {cursor}
            >
              {#snippet children(fit)}<Effects {play} {fit} {faces} />{/snippet}
            </Board>
          </div>
        {/snippet}
      </Keyboard>
      {#if urgent}{#key seconds}<div class="alarm"></div>{/key}{/if}
      {#if phase === 'briefing'}<Briefing {play} {turned} />{/if}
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

  .figures {
    display: flex;
    justify-content: space-between;
    gap: 6px;
  }

  .buttons {
    display: contents;
  }

  .area {
    position: relative;
    display: grid;
    justify-items: stretch;
  }

  .urgent {
    color: var(--danger);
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

    .figures {
      flex-direction: column;
      justify-content: space-evenly;
      height: 100%;
    }

    .lesson {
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
