<!-- @component A run being played or watched. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { touchScreen } from '$lib/platform/input';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { PlayAreaProps } from '$lib/shell/contract/game';
  import Stat from '$lib/ui/Stat.svelte';
  import { openChoices, type Event, type GomokuTypes } from '../rules';
  import { PASS, type Point } from '../rules/board';
  import { toMove } from '../rules/game';
  import { pointName } from '../rules/notation';
  import { Adviser } from './adviser.svelte';
  import {
    describeIllegal,
    describeLastMove,
    describeOpening,
    describePosition,
  } from '../commentary';
  import Board from '../board/Board.svelte';
  import BoardInput from '../input/BoardInput.svelte';
  import Layout from '../parts/Layout.svelte';
  import Message from '../parts/Message.svelte';
  import MoveList from './MoveList.svelte';
  import { namesInPlay } from '../names';
  import { seriesPoints } from '../series';
  import { describeSwap2 } from './swap2-guide';
  import Swap2Choices from './Swap2Choices.svelte';
  import Players from './Players.svelte';
  import { confirmTaps, showNumbers } from '../settings';
  import { playStone, SOUNDS } from '../audio/sounds';
  import Tools from './Tools.svelte';

  /** The computer answers at once, so the opening's name outlasts the third move. */
  const OPENING_SHOWN_UNTIL = 6;

  let { play, start, menu }: PlayAreaProps<GomokuTypes> = $props();

  const adviser = untrack(() => new Adviser(play));
  let aim: Point | null = $state(null);
  let complaint = $state('');
  let latest: Event['type'] | null = $state(null);

  // The rules change their state in place; a copy lets everything below see each change.
  const game = $derived(structuredClone(play.state));
  const myTurn = $derived(play.phase.is === 'playing' && !adviser.computersTurn);
  const choices = $derived(myTurn && !play.watching ? openChoices(game) : []);
  const playable = $derived(myTurn && choices.length === 0);
  const series = $derived(seriesPoints(play));
  const justPassed = $derived(game.moves.at(-1) === PASS && !game.ending);

  const message = $derived.by(() => {
    if (adviser.lost) return t('gomoku.engineLost');
    if (complaint) return complaint;
    if (aim !== null) return t('gomoku.tapAgain', { point: pointName(game.size, aim) });
    if (adviser.seekingHint) return t('gomoku.thinking');
    if (game.hint !== null) {
      const point = pointName(game.size, game.hint);
      return adviser.reason
        ? t(`gomoku.reasons.${adviser.reason.kind}`, { ...adviser.reason, point })
        : t('gomoku.hinted', { point });
    }
    if (justPassed) return `${describeLastMove(game)} ${t('gomoku.secondPassDraws')}`;
    const opening =
      game.rule === 'renju' && game.moves.length <= OPENING_SHOWN_UNTIL
        ? describeOpening(game)
        : '';
    const remark = describePosition(game) || describeSwap2(play) || opening;
    if (remark || play.watching) return remark;
    if (play.run.origin === 'practice' && latest === null) return t('gomoku.firstResultStands');
    if (game.moves.length >= 2 || game.headStart) return '';
    return touchScreen.current && confirmTaps.value
      ? `${t('gomoku.goal')}\n${t('gomoku.tapTwice')}`
      : t('gomoku.goal');
  });

  const spoken = $derived(
    latest === 'undone'
      ? t('gomoku.takenBack', { colour: t(`gomoku.colours.${toMove(game)}`) })
      : justPassed
        ? ''
        : describeLastMove(game),
  );

  function hear(event: Event): void {
    latest = event.type;
    complaint = '';
    aim = null;
    if (event.type === 'placed') playStone(event.colour);
    else if (event.type !== 'ended') playEffect(SOUNDS[event.type]);
    else if (play.outcome) {
      const { result } = play.outcome;
      // Between two people, somebody in the room has always won.
      playEffect(SOUNDS[result === 'lost' && !game.computer ? 'won' : result]);
    }
  }

  function place(point: Point): void {
    const result = play.act({ type: 'place', point });
    if (!result || result.ok) return;
    const { problem } = result;
    if (problem.kind !== 'taken' && problem.kind !== 'forbidden') return;
    complaint = describeIllegal(game, point, problem);
    playEffect(SOUNDS.refused);
  }

  $effect(() => play.onEvent(hear));
</script>

<Layout>
  {#snippet top()}
    <div class="bar">
      <Stat label={t('gomoku.moves')} value={game.moves.length} />
      <Stat label={t('gomoku.rule')} value={t(`gomoku.rules.${game.rule}`)} />
      {#if series}<Stat label={t('run.series')} value="{series.black}–{series.white}" />{/if}
      <div class="menu">{@render menu()}</div>
    </div>
    <Players {game} names={namesInPlay(play)} />
  {/snippet}

  {#snippet board(room)}
    {const shown = $derived({
      ...room,
      state: game,
      suggested: game.hint,
      numberedFrom: showNumbers.value || game.swap2 ? 0 : null,
    })}
    {#if play.watching}
      <Board {...shown} />
    {:else}
      <BoardInput
        {...shown}
        {playable}
        takesKeys
        onpoint={place}
        bind:aim={() => aim, (point) => ([aim, complaint] = [point, ''])}
      />
    {/if}
  {/snippet}

  {#snippet bottom()}
    <MoveList {game} />
    <div class="say">
      <Message text={message} {spoken} urgent={adviser.lost || complaint !== ''} />
      {#if adviser.lost}
        <button class="button primary" onclick={() => adviser.retry()}>{t('gomoku.retry')}</button>
      {/if}
    </div>
    {#if choices.length > 0}
      <Swap2Choices {choices} onchoose={(choice) => play.act({ type: 'choose', choice })} />
    {:else if !play.watching}<Tools {play} {start} {adviser} />{/if}
  {/snippet}
</Layout>

<style>
  .bar {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 4px 16px;
    min-height: var(--touch);
    padding-left: 4px;
  }

  .menu {
    margin-left: auto;
  }

  .say {
    display: grid;
    grid-auto-flow: column;
    place-content: center;
    margin-block: auto;
    gap: 12px;
  }
</style>
