<!-- @component A run being played or watched. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { touchScreen } from '$lib/platform/input';
  import { playEffect } from '$lib/platform/sound/effects';
  import type { BoardProps } from '$lib/shell/contract/game';
  import Stat from '$lib/ui/Stat.svelte';
  import type { Event, GomokuTypes } from '../rules';
  import type { Point } from '../rules/board';
  import { toMove } from '../rules/game';
  import { pointName } from '../rules/notation';
  import { Adviser } from './adviser.svelte';
  import { describeIllegal, describeLastMove, describePosition } from './commentary';
  import Goban from './goban/Goban.svelte';
  import Layout from './Layout.svelte';
  import Message from './Message.svelte';
  import MoveList from './MoveList.svelte';
  import { namesByColour } from './names';
  import Players from './Players.svelte';
  import { confirmTaps, showNumbers } from './settings';
  import { playStone, SOUNDS } from './sounds';
  import Tools from './Tools.svelte';
  import { t } from './words';

  let { play, start, menu }: BoardProps<GomokuTypes> = $props();

  const adviser = untrack(() => new Adviser(play));
  let aim: Point | null = $state(null);
  let complaint = $state('');
  /** Not reactive: it is worded together with the settled game. */
  let latest: Event['type'] | null = null;

  // The rules change their state in place; a copy lets everything below see each change.
  const position = $derived(structuredClone(play.state));
  const game = $derived(structuredClone(play.settled));
  const playable = $derived(play.status === 'playing' && !adviser.computersTurn);
  const ranked = $derived(play.run.origin === 'fresh');

  const message = $derived.by(() => {
    if (adviser.lost) return t.engineLost;
    if (complaint) return complaint;
    if (aim !== null) return t.tapAgain(pointName(game.size, aim));
    if (adviser.seekingHint) return t.thinking;
    if (game.hint !== null) {
      const point = pointName(game.size, game.hint);
      return adviser.reason ? t.reason(point, adviser.reason) : t.hinted(point);
    }
    const remark = describePosition(game);
    if (remark || play.watching) return remark;
    if (play.run.origin === 'practice' && latest === null) return t.firstResultStands;
    if (game.moves.length >= 2 || game.headStart) return '';
    return touchScreen.current && confirmTaps.value ? `${t.goal}\n${t.tapTwice}` : t.goal;
  });

  const spoken = $derived(
    latest === 'undone' ? t.takenBack(t.colours[toMove(game)]) : describeLastMove(game),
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
    if (!result || result.ok || result.problem.kind === 'nothingToUndo') return;
    complaint = describeIllegal(position, point, result.problem);
    playEffect(SOUNDS.refused);
  }

  $effect(() => play.onEvent(hear));
</script>

<Layout>
  {#snippet top()}
    <div class="bar">
      <Stat label={t.moves} value={game.moves.length} />
      <Stat label={ranked ? t.rule : t.practice} value={t.rules[game.rule]} />
      <div class="menu">{@render menu()}</div>
    </div>
    <Players {game} names={namesByColour(play.run)} />
  {/snippet}

  {#snippet board()}
    <Goban
      game={position}
      {playable}
      takesKeys={!play.watching}
      suggested={position.hint}
      numberedFrom={showNumbers.value ? 0 : null}
      onpoint={play.watching ? undefined : place}
      bind:aim={() => aim, (point) => ([aim, complaint] = [point, ''])}
    />
  {/snippet}

  {#snippet bottom()}
    <MoveList {game} step={game.moves.length} />
    <div class="say">
      <Message text={message} {spoken} urgent={adviser.lost || complaint !== ''} />
      {#if adviser.lost}
        <button class="button primary" onclick={() => adviser.retry()}>{t.retry}</button>
      {/if}
    </div>
    {#if !play.watching}<Tools {play} {start} {adviser} />{/if}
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
