<!-- @component A game's front page: its choices, Start, Continue and the best records. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import type { Progress } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import type { SavedSummary } from '$lib/records/db/saved-runs';
  import type { RunRecord } from '$lib/records/record';
  import { bestOfEachTable } from '$lib/records/queries/rankings';
  import Icon from '$lib/ui/Icon.svelte';
  import { HELP, PLAY, SETTINGS } from '$lib/ui/icons';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Page from '$lib/ui/Page.svelte';
  import BestRecords from './BestRecords.svelte';
  import type { Game, GameView } from '../contract/game';
  import { isTrySpent } from '../daily/first-try';
  import { slotOf } from '../saves/saves.svelte';
  import LevelCards from './LevelCards.svelte';
  import ModeCards from './ModeCards.svelte';
  import { lastOptions, optionsAgain, starter } from './start';

  interface Props {
    game: Game;
    view: GameView;
    /** This game's saved runs, the one last played first. */
    underWay: SavedSummary[];
    /** Undefined where it could not be read. */
    progress: Progress | undefined;
  }

  let { game, view, underWay, progress }: Props = $props();

  const { setup, rules, versions } = untrack(() => view);
  const remembered = untrack(() => lastOptions(view));
  const initial = untrack(() => optionsAgain(view, remembered.value));

  let choices = $state(untrack(() => setup.choicesOf(initial, progress)));
  const firstChoices = untrack(() => JSON.stringify(choices));

  const deal = $derived(setup.deal(choices));
  const table = $derived(rules.table(deal?.options ?? initial));
  const slot = $derived(rules.slot(deal?.options ?? initial));
  const recorded = $derived(rules.origin?.(deal?.options ?? initial) !== 'practice');
  const inSlot = $derived(underWay.some((run) => slotOf(versions, run) === slot));
  /** Continue leads to the run that New game would displace, or else to the one last played. */
  const query = $derived(inSlot && underWay.length > 1 ? (`?slot=${slot}` as const) : '');
  /** A player who has just changed a choice wants a new run, unless that led to one under way. */
  const continuing = $derived(
    underWay.length > 0 &&
      (JSON.stringify(choices) === firstChoices || (inSlot && slot !== rules.slot(initial))),
  );

  const isLadder = $derived(setup.levels(choices).some(({ opponent }) => opponent));

  let bests: Map<string, RunRecord> = $state.raw(new Map());
  // The list of best records says so if storage cannot be read.
  void bestOfEachTable().then(
    (read) => (bests = read),
    () => {},
  );
  let showingOptions = $state(false);

  function pickMode(mode: string): void {
    choices.mode = mode;
    const levels = setup.levels(choices);
    if (levels.length === 0 || levels.some(({ value }) => value === choices.level)) return;
    choices.level = (levels.find(({ usual }) => usual) ?? levels[0]).value;
  }

  function onsubmit(event: SubmitEvent): void {
    // A dialog among the fields has a form of its own.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    // Dealt afresh, as the date may have changed since the choices did.
    const chosen = setup.deal(choices);
    if (!chosen) return;
    remembered.value = chosen.options;
    void starter(view)(chosen);
  }
</script>

<Page title={t(game.name)} wide>
  {#snippet actions()}
    <a class="button quiet" href={resolve(`/help/?game=${game.id}`)}>
      <Icon path={HELP} />{t('run.howToPlay')}
    </a>
  {/snippet}

  <form novalidate {onsubmit}>
    <div class="across"><ModeCards {setup} bind:mode={() => choices.mode, pickMode} /></div>
    {#if isLadder}<div class="across"><LevelCards {game} {view} {bests} bind:choices /></div>{/if}
    <div class="stack">
      {#if !isLadder}<LevelCards {game} {view} {bests} bind:choices />{/if}
      {#if setup.Fields}<setup.Fields bind:choices />{/if}
      {#if table.day && !underWay.some(({ origin }) => origin === 'daily')}
        {#await isTrySpent(game.id, table).catch(() => false) then spent}
          {#if spent}<p class="muted">{t('run.tryUsed')}</p>{/if}
        {/await}
      {/if}
      <button type="button" class="button quiet options" onclick={() => (showingOptions = true)}>
        <Icon path={SETTINGS} />{t('setup.options')}
      </button>

      <div class="row go">
        {#if underWay.length > 0}
          <a
            class={['button large', { primary: continuing }]}
            href={resolve(`/${game.id}/play/${query}`)}
          >
            {#if continuing}<Icon path={PLAY} />{/if}{t('run.continue')}
          </a>
        {/if}
        <button class={['button large', { primary: !continuing }]} disabled={deal === null}>
          {#if !continuing}<Icon path={PLAY} />{/if}
          {underWay.length > 0 ? t('run.newRun') : t('run.start')}
        </button>
      </div>
    </div>
    {#if recorded}<BestRecords {game} {table} />{/if}
  </form>
</Page>

{#if showingOptions}
  <Dialog
    title={t('setup.options')}
    closeLabel={t('app.close')}
    onclose={() => (showingOptions = false)}
  >
    {#if setup.Options}<setup.Options bind:choices />{/if}
    <view.Preferences />
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 20px;
  }

  .across {
    margin-bottom: -12px;
  }

  .options {
    justify-self: center;
    margin-block: -6px;
    color: var(--muted);
  }

  .go {
    position: sticky;
    bottom: 0;
    z-index: 1;
    margin: -6px -4px -10px;
    padding: 6px 4px max(10px, env(safe-area-inset-bottom));
    background: var(--page);
  }

  /* Continue and New game share a row on the smallest phone. */
  .go .button {
    padding-inline: 8px;
  }

  @media (max-width: 340px) {
    .go .button {
      font-size: 1.1rem;
    }
  }

  p {
    text-align: center;
  }

  @media (max-height: 520px) {
    .across {
      margin-block: -10px -16px;
    }

    .across + .across {
      margin-top: 0;
    }

    .stack {
      --gap: 6px;
    }
  }

  @media (min-width: 720px) {
    form {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }

    .across {
      grid-column: 1 / -1;
      margin: 0;
    }
  }

  @media (min-width: 900px) and (min-height: 740px) {
    form {
      gap: 4vh 24px;
      margin-top: 3vh;
    }

    .stack {
      --gap: 20px;
    }

    .go .button {
      min-height: 64px;
      font-size: 1.4rem;
    }
  }
</style>
