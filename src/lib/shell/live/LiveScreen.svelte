<!-- @component One run on screen: the board, the pause overlay and the result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { formatDay } from '$lib/i18n/format';
  import { afterPaint } from '$lib/platform/after-paint';
  import { onGamepad } from '$lib/platform/gamepad';
  import { isShortcut, keyOf } from '$lib/platform/input';
  import { playTune } from '$lib/platform/sound/music';
  import { audioContext, loudness, music, toggleAllSound } from '$lib/platform/sound/output.svelte';
  import { today } from '$lib/platform/today';
  import { keepAwake } from '$lib/platform/wake-lock';
  import { loadDailies } from '$lib/records/queries/dailies';
  import { bestRecords, hasEarned } from '$lib/records/queries/rankings';
  import { tableKey, type RunRecord } from '$lib/records/record';
  import { isRanked } from '$lib/records/standing';
  import { offerFocus, rememberFocus } from '$lib/ui/overlays/focus';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import { confirm } from '$lib/ui/overlays/question.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { PAUSE, TROPHY } from '$lib/ui/icons';
  import SoundSwitches from '$lib/ui/controls/SoundSwitches.svelte';
  import type { Game, GameView, Start } from '../contract/game';
  import { getGames } from '../contract/games';
  import FittedBoard from './FittedBoard.svelte';
  import Goals from './Goals.svelte';
  import type { LiveRun } from './live-run.svelte';
  import PauseDialog from './PauseDialog.svelte';
  import { GhostRun } from '../race/ghost-run.svelte';
  import LeadBar from '../race/LeadBar.svelte';
  import { rivalName } from '../race/race';
  import ResultSheet from '../result/ResultSheet.svelte';
  import type { Recording } from '../saves/recording.svelte';
  import { dealAgain } from '../setup/start';

  /** Long enough to see the last move, and for a last frantic key press to miss the dialog. */
  const RESULT_DELAY_MS = 1100;
  const URGENT_PACE = 1.25;

  interface Props {
    game: Game;
    view: GameView;
    live: LiveRun;
    start: Start;
    recording: Recording | null;
  }

  let { game, view, live, start, recording }: Props = $props();
  let showingResult = $state(false);
  let menuButton: HTMLElement | undefined = $state();

  let resultSeen = $state(false);
  /** The table's best before this run. */
  let best: RunRecord | undefined = $state.raw();

  // The play page makes a new screen for each run.
  const { run } = untrack(() => live);
  const table = untrack(() => view.rules.table(run.options));
  const ghost = untrack(() => GhostRun.of(view, run));
  const openedOn = today();
  /** Read ahead of the result, whose buttons must not change places under a finger. */
  const readingDailies = table.day
    ? loadDailies(getGames().map(({ id }) => id)).catch(() => null)
    : null;

  const tableName = $derived(Object.values(view.describe(table)).filter(Boolean).join(' · '));
  const pastDay = $derived(
    table.day !== today() && table.day && formatDay(table.day, { month: 'short', day: 'numeric' }),
  );
  const title = $derived(
    [!isRanked(run.origin) && t('run.unranked'), tableName, pastDay].filter(Boolean).join(' · '),
  );
  const headway = $derived(view.headway?.(live.state));
  const pace = $derived(view.isUrgent?.(live.state) ? URGENT_PACE : 1);

  bestRecords(
    untrack(() => tableKey(game.id, table)),
    2,
  ).then(
    (records) => (best = records.find((record) => record.id !== run.id && hasEarned(record))),
    // A run can be played without a best to beat.
    () => {},
  );

  $effect.pre(() => ghost?.keepUp(headway?.ticks ?? 0));

  /** By the time the pause dialog opens, the hidden board has already lost the focus. */
  $effect.pre(() => {
    if (live.phase.is === 'paused') return rememberFocus();
  });
  const moving = $derived(live.phase.is !== 'paused' && live.phase.is !== 'over');

  /** It may ask even after a result, as another tab may have begun a run. */
  async function restart(how?: { ask?: boolean }): Promise<void> {
    const deal = view.rematch?.(live) ?? dealAgain(view, live.run, openedOn);
    const sameDay = view.rules.table(deal.options).day === table.day;
    if (sameDay || (await confirm('daily.newDay'))) await start(deal, how);
  }

  function hideResult(): void {
    showingResult = false;
    resultSeen = true;
    // The tile or button that had the focus may have gone with the run.
    afterPaint(() => offerFocus(menuButton));
  }

  /** Nobody can steer a game that has lost the keyboard, or that turns in their hand. */
  function interrupt(): void {
    if (view.pace === 'realtime') live.pause();
  }

  function togglePause(): void {
    if (live.phase.is === 'over') showingResult = true;
    else if (moving) live.pause();
    // Not from under a question or the game's settings.
    else if (document.querySelectorAll('dialog[open]').length < 2) live.resume();
  }

  const KEYS: Record<string, (() => void) | undefined> = { p: togglePause, m: toggleAllSound };

  /** One key is one command: these never reach a game, whatever it has at their place on the keyboard. */
  function onshellkey(event: KeyboardEvent): void {
    const command = KEYS[keyOf(event)];
    if (!command || isShortcut(event) || event.target instanceof HTMLInputElement) return;
    event.stopImmediatePropagation();
    if (!event.repeat) command();
  }

  /** A game that uses Escape itself says so by preventing its default. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.repeat || event.defaultPrevented) return;
    event.preventDefault();
    togglePause();
  }

  $effect(() => {
    if (live.phase.is !== 'over') return;
    if (live.limitReached) notify(t(`run.limits.${live.limitReached}`));
    const timer = setTimeout(() => (showingResult ||= !resultSeen), RESULT_DELAY_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (moving) return keepAwake();
  });

  $effect(() => {
    const context = audioContext();
    if (context && moving && loudness(music) > 0) {
      return playTune(context, view.tuneFor?.(run.options) ?? view.tune, loudness(music), pace);
    }
  });

  $effect(() => {
    if (view.pace !== 'realtime') return;
    return onGamepad((button, down) => {
      if (!down || button !== 'start') return;
      if (showingResult) void restart();
      else togglePause();
    });
  });
</script>

<svelte:window
  onkeydowncapture={(event) => document.querySelector('dialog[open]') ?? onshellkey(event)}
  {onkeydown}
  onblur={interrupt}
  onorientationchange={interrupt}
  onpagehide={() => live.pause()}
/>
<svelte:document onvisibilitychange={() => document.hidden && live.pause()} />

{#snippet menu()}
  <!-- A click must not take the focus, or the next Space would press the button again. -->
  <div class="menu" role="presentation" onmousedown={(event) => event.preventDefault()}>
    <span class="sound"><SoundSwitches /></span>
    <button
      class="button icon"
      aria-label={live.outcome ? t('run.result') : t('run.pause')}
      title={live.outcome ? t('run.result') : t('run.pause')}
      onclick={togglePause}
      bind:this={menuButton}
    >
      <Icon path={live.outcome ? TROPHY : PAUSE} />
    </button>
  </div>
{/snippet}

<div class={['screen', { hidden: live.phase.is === 'paused' }]}>
  <div class="goals">
    {#if ghost && run.rival}
      <LeadBar by={table.by} done={headway?.done ?? 0} {ghost} rival={run.rival} />
    {:else}
      <Goals {title} scale={game.scale} {table} {headway} {best} rival={run.rival} />
    {/if}
  </div>
  <div class="board"><view.PlayArea play={live} {start} {restart} {menu} /></div>
  {#if ghost && run.rival}
    <aside aria-hidden="true">
      <p class="display muted">{rivalName(run.rival)}</p>
      <FittedBoard {view} state={ghost.state} veiled />
    </aside>
  {/if}
</div>

{#if live.phase.is === 'paused'}
  <PauseDialog
    {view}
    {live}
    subtitle="{t(game.name)} · {tableName}"
    onrestart={() => restart()}
    onkey={onshellkey}
  />
{:else if live.outcome && showingResult}
  {const outcome = $derived(live.outcome)}
  {#await readingDailies then dailiesBefore}
    <ResultSheet
      {game}
      {view}
      play={live}
      {outcome}
      {table}
      {best}
      {dailiesBefore}
      {recording}
      {start}
      celebrating={!resultSeen}
      onagain={() => restart()}
      onclose={hideResult}
    />
  {/await}
{/if}

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    height: 100%;
  }

  .goals {
    justify-self: center;
    width: min(100%, 46rem);
    margin-bottom: -4px;
    padding: 1px 12px 0;
    font-size: min(0.78rem, 4.6vw);
    line-height: 1.2;
  }

  .board {
    grid-area: 2 / 1;
  }

  aside {
    display: none;
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .goals {
      margin-bottom: -10px;
      padding: 8px 8px 0;
      font-size: 0.95rem;
    }
  }

  @media (min-width: 900px) and (min-height: 500px) and (orientation: landscape) {
    aside {
      display: grid;
      grid-area: 2 / 2;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      align-self: center;
      gap: 8px;
      width: 19vw;
      height: min(28vw, 70%);
      margin-right: 2vw;
      padding: 10px;
      text-align: center;
      overflow-wrap: anywhere;
    }
  }

  /* Opacity too, so that no child can show itself again. */
  .hidden {
    visibility: hidden;
    opacity: 0;
  }

  .menu {
    display: flex;
    gap: 4px;
  }

  .sound {
    display: none;
  }

  @media (min-width: 700px) and (min-height: 521px) {
    .sound {
      display: contents;
    }
  }
</style>
