<!-- @component What to do after a result: three actions, the first leading forward, and a menu of the rest. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Outcome, Table } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { today } from '$lib/platform/today';
  import type { Dailies } from '$lib/records/progress/dailies';
  import Icon from '$lib/ui/Icon.svelte';
  import { AGAIN, CALENDAR, FORWARD, HOME, MORE, SETTINGS, TROPHY } from '$lib/ui/icons';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import type { Action, Game, GameView, Start } from '../contract/game';
  import { getGames } from '../contract/games';
  import type { Play } from '../contract/play';
  import { playDaily } from '../daily/play-daily';
  import { historyPath } from '../history/history-path';
  import type { Recording } from '../saves/recording.svelte';
  import { lastOptions } from '../setup/start';
  import { recordActions, type ShareDialog } from '../share/record-actions';
  import ShareDialogs from '../share/ShareDialogs.svelte';
  import ActionButton from './ActionButton.svelte';
  import Names from './Names.svelte';
  import { nextLevel } from './next-level';

  const IN_VIEW = 3;

  interface Props {
    game: Game;
    view: GameView;
    play: Play;
    outcome: Outcome;
    table: Table;
    recording: Recording | null;
    dailies: Dailies | null;
    /** Whether the name is being asked for on the result itself. */
    askingName: boolean;
    start: Start;
    onagain: () => void;
  }

  let { game, view, play, outcome, table, recording, dailies, askingName, start, onagain }: Props =
    $props();

  const games = getGames();
  // A mode that is always practice, such as a maze's trial, has no table to show.
  const hasHistory = $derived(view.rules.origin?.(play.run.options) !== 'practice');
  let showingMore = $state(false);
  let sharing: ShareDialog | null = $state(null);

  /** Play on the home page takes up where this leads, unless that is a head start or practice. */
  const goOn: Start = (deal, how) => {
    if (!view.rules.origin?.(deal.options)) lastOptions(view).value = deal.options;
    return start(deal, how);
  };

  function nextDaily(): Action[] {
    const day = today();
    if (table.day !== day || !dailies) return [];
    const done = [game.id, ...(dailies.get(day)?.games ?? [])];
    const next = games.find(({ id, hasDaily }) => hasDaily && !done.includes(id));
    if (!next) return [];
    const label = t('result.nextDaily', { game: t(next.name) });
    return [{ label, icon: CALENDAR, leads: true, run: () => playDaily(next, day) }];
  }

  function nextDifficulty(): Action[] {
    const next =
      recording && !play.run.rival && nextLevel(view, game.scale, play.run.options, outcome);
    if (!next) return [];
    const run = (): unknown => goOn(next.deal);
    return [
      { label: t('result.nextLevel', { level: next.name }), icon: FORWARD, leads: true, run },
    ];
  }

  const actions = $derived.by(() => {
    const stored = recording !== null && recording.status.is !== 'failed';
    const ofRecord = stored
      ? recordActions(
          { game, record: recording.record, run: recording.run },
          start,
          (dialog) => (sharing = dialog),
        )
      : [];
    const all: Action[] = [
      { label: t('run.playAgain'), icon: AGAIN, run: onagain },
      ...(view.actions?.(play, goOn) ?? []),
      ...ofRecord,
      { label: t('run.changeMode'), icon: SETTINGS, href: resolve(`/${game.id}/`) },
      ...nextDaily(),
      ...nextDifficulty(),
    ];
    return [...all.filter(({ leads }) => leads), ...all.filter(({ leads }) => !leads)];
  });
</script>

<ActionButton action={actions[0]} main />
<div class="pair">
  {#each actions.slice(1, IN_VIEW) as action (action.label)}<ActionButton {action} />{/each}
</div>
<div class="row exits">
  {#if hasHistory}
    <a class="button quiet" href={resolve(historyPath(game.id, table))}>
      <Icon path={TROPHY} size={18} />{t('app.history')}
    </a>
  {/if}
  <a class="button quiet" href={resolve('/')}><Icon path={HOME} size={18} />{t('run.mainMenu')}</a>
  {#if recording || actions.length > IN_VIEW}
    <button class="button quiet" aria-haspopup="dialog" onclick={() => (showingMore = true)}>
      <Icon path={MORE} size={18} />{t('result.more')}
    </button>
  {/if}
</div>

{#if showingMore}
  <Dialog
    title={t('result.more')}
    closeLabel={t('app.close')}
    onclose={() => (showingMore = false)}
  >
    {#each actions.slice(IN_VIEW) as action (action.label)}<ActionButton {action} />{/each}
    {#if recording && !askingName}<Names {recording} />{/if}
  </Dialog>
{/if}
{#if recording}
  <ShareDialogs record={recording.record} run={recording.run} bind:showing={sharing} />
{/if}

<style>
  .pair {
    display: flex;
    gap: 8px;
    margin-top: 2px;
  }

  .pair > :global(*) {
    flex: auto;
  }

  /* Text so large that two buttons in a row would break their words. */
  @media (max-width: 16em) {
    .pair {
      flex-direction: column;
    }
  }

  .exits {
    gap: 0;
    margin: -6px -8px 0;
    font-size: 0.9rem;
  }

  .exits .button {
    gap: 4px;
    padding-inline: 4px;
    color: var(--muted);
  }
</style>
