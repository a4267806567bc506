<!-- @component The end of a run, beside its last board. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { resultOf, type Outcome, type Table } from '$lib/core/rules';
  import { isFailure, MOST_STARS, starsOf, tookFreeAid } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import { today } from '$lib/platform/today';
  import { dailyStreak, type Dailies } from '$lib/records/progress/dailies';
  import { loadDailies } from '$lib/records/queries/dailies';
  import { hasEarned } from '$lib/records/queries/rankings';
  import type { RunRecord } from '$lib/records/record';
  import { versus } from '$lib/records/share/rivalry';
  import Confetti from '$lib/ui/Confetti.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { TROPHY } from '$lib/ui/icons';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import type { Game, GameView, Start } from '../contract/game';
  import { getGames } from '../contract/games';
  import type { Play } from '../contract/play';
  import Streak from '../daily/Streak.svelte';
  import FittedBoard from '../live/FittedBoard.svelte';
  import { nameAsked } from '../names/names';
  import Tally from '../names/Tally.svelte';
  import { rivalName } from '../race/race';
  import Verdict from '../race/Verdict.svelte';
  import type { Recording } from '../saves/recording.svelte';
  import { downloadRecord } from '../share/sharing';
  import Achievement from './Achievement.svelte';
  import { celebrate } from './celebrate';
  import Figures from './Figures.svelte';
  import Names from './Names.svelte';
  import NextSteps from './NextSteps.svelte';
  import Standings from './Standings.svelte';
  import { gapText, placeText } from './standing';

  interface Props {
    game: Game;
    view: GameView;
    play: Play;
    outcome: Outcome;
    table: Table;
    /** The table's best before this run. */
    best: RunRecord | undefined;
    /** Null unless this run is a daily. */
    dailiesBefore: Dailies | null;
    /** Null for a run that is not recorded. */
    recording: Recording | null;
    /** False when the result is opened a second time. */
    celebrating: boolean;
    start: Start;
    onagain: () => void;
    onclose: () => void;
  }

  let {
    game,
    view,
    play,
    outcome,
    table,
    best,
    dailiesBefore,
    recording,
    celebrating,
    start,
    onagain,
    onclose,
  }: Props = $props();

  const games = getGames();
  const askingName = untrack(() => !nameAsked.value && recording?.record.names.join() === '');
  let dailies: Dailies | null = $state.raw(null);

  const { rival } = $derived(play.run);
  const summary = $derived(view.summary(play));
  const record = $derived(recording?.record);
  const status = $derived(recording?.status);
  const stored = $derived(status?.is === 'saved');
  const rank = $derived(status?.is === 'saved' ? status.rank : null);
  const failed = $derived(isFailure(game.scale, table, outcome));
  const aided = $derived(tookFreeAid(game.scale, outcome));
  const ranked = $derived(record?.standing !== undefined && hasEarned(record));
  /** A table's stars are its best record's, so a run that does not rank shows those that it would have had. */
  const stars = $derived(recording && starsOf(game.scale, table, outcome));
  const isBest = $derived(ranked && rank === 1 && !failed && !aided);
  const verdict = $derived(rival && versus(table.by, outcome, rival));
  /** Between two people, either one's win is cheered. */
  const wonMatch = $derived(
    table.by === 'tally' && play.run.names.some((_, at) => resultOf(outcome, at).result === 'won'),
  );
  /** A first run is a best whatever it scores, which alone is nothing to cheer. */
  const triumph = $derived(
    verdict
      ? verdict === 'won'
      : wonMatch || (isBest && (best !== undefined || stars !== 0)) || stars === MOST_STARS,
  );
  const streak = $derived(dailies ? dailyStreak(dailies, today()) : 0);
  const title = $derived.by(() => {
    if (!rival || !verdict) return view.headline?.(play) ?? t(`run.results.${outcome.result}`);
    return t(`race.${rival.own ? 'ownVerdicts' : 'verdicts'}.${verdict}`, {
      name: rivalName(rival),
    });
  });
  const settled = $derived(status?.is !== 'saving');

  onMount(() => {
    if (askingName) nameAsked.value = true;
  });

  $effect(() => {
    if (!celebrating || !settled) return;
    untrack(() => (stars || triumph) && celebrate(rival ? 0 : (stars ?? 0), triumph));
  });

  $effect(() => {
    if (!stored || !table.day) return;
    loadDailies(games.map(({ id }) => id)).then(
      (read) => (dailies = read),
      // The streak is on the home page too.
      () => {},
    );
  });
</script>

<Dialog {title} closeLabel={t('run.seeBoard')} unasked {onclose}>
  {#snippet beside()}
    <div class="board">
      <FittedBoard {view} state={play.state} />
      {#if celebrating && triumph}<Confetti />{/if}
    </div>
  {/snippet}

  {#if rival && record}
    <Verdict {record} {rival} {stored} />
  {:else if table.by !== 'tally'}
    <Achievement {table} {outcome} {game} {stars} animated={celebrating} />
  {:else if summary.series}
    <Tally
      heading={t('run.series')}
      rows={summary.series.map((results, seat) => [play.run.names[seat] || seat, results])}
    />
  {:else if recording}
    <Standings {recording} />
  {/if}

  {#if record && table.by !== 'tally'}
    <div class="standing" role="status">
      {#if stored}
        <p class={isBest ? 'display best' : 'muted'}>
          {#if isBest}<Icon path={TROPHY} size={18} />{/if}{placeText(record, rank, isBest)}
        </p>
        {#if ranked && best && !failed && !aided}<p class={{ muted: !isBest }}>
            {gapText(record, best)}
          </p>{/if}
        {#if streak > 0}<Streak days={streak} lit={dailies?.has(today()) ?? false} />{/if}
      {/if}
    </div>
  {/if}

  <div class="stack figures">
    <Figures {...summary} />
    {#if view.Details}<view.Details {play} />{/if}
  </div>

  {#if recording && status?.is === 'failed'}
    <p class="problem" role="alert">
      {t('storage.recordFailed', { cause: t(`storage.causes.${status.cause}`) })}
    </p>
    <div class="row">
      <button class="button" onclick={() => recording.save()}>{t('run.retry')}</button>
      <button class="button" onclick={() => downloadRecord(recording.record, recording.run)}>
        {t('run.download')}
      </button>
    </div>
  {/if}
  {#if recording && askingName}<Names {recording} />{/if}

  <NextSteps
    {game}
    {view}
    {play}
    {outcome}
    {table}
    {recording}
    dailies={dailiesBefore}
    {askingName}
    {start}
    {onagain}
  />
</Dialog>

<style>
  .board {
    position: relative;
    padding: min(2vmin, 24px);
  }

  .standing {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 12px;
    min-height: 2rem;
    padding: 4px 8px;
    border-radius: var(--radius);
    background: var(--accent-wash);
    font-size: 0.9rem;
    font-weight: 600;
    text-align: center;
  }

  .figures {
    --gap: 6px;
  }

  /* A phone held sideways has no room for them above the actions. */
  @media (max-height: 520px) {
    .figures {
      order: 1;
      padding-bottom: 8px;
    }
  }

  .best {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--accent);
  }
</style>
