<!-- @component A game's front page: its choices, Start, Continue and the best records. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import type { SavedSummary } from '$lib/records/db/saved-runs';
  import { tableKey, type RunRecord } from '$lib/records/record';
  import { bestRecords } from '$lib/records/queries/rankings';
  import Icon from '$lib/ui/Icon.svelte';
  import { HELP, PLAY } from '$lib/ui/icons';
  import Page from '$lib/ui/Page.svelte';
  import BestRecords from './BestRecords.svelte';
  import type { Game, GameView } from '../contract/game';
  import { isTrySpent } from '../daily/first-try';
  import { historyPath } from '../history/history-path';
  import { slotOf } from '../saves/saves.svelte';
  import { lastOptions, optionsAgain, starter } from './start';

  const BEST_SHOWN = 3;

  /** `underWay` is this game's saved runs, the one last played first. */
  let { game, view, underWay }: { game: Game; view: GameView; underWay: SavedSummary[] } = $props();

  const { setup, rules, versions } = untrack(() => view);
  const remembered = untrack(() => lastOptions(view));
  const initial = untrack(() => optionsAgain(view, remembered.value));

  let choices = $state(setup.choicesOf(initial));
  const firstChoices = untrack(() => JSON.stringify(choices));

  const deal = $derived(setup.deal(choices));
  const table = $derived(rules.table(deal?.options ?? initial));
  const key = $derived(tableKey(game.id, table));
  const slot = $derived(rules.slot(deal?.options ?? initial));
  const inSlot = $derived(underWay.some((run) => slotOf(versions, run) === slot));
  /** Continue leads to the run that New game would displace, or else to the one last played. */
  const query = $derived(inSlot && underWay.length > 1 ? (`?slot=${slot}` as const) : '');
  /** A player who has just changed a choice wants a new run, unless that led to one under way. */
  const continuing = $derived(
    underWay.length > 0 &&
      (JSON.stringify(choices) === firstChoices || (inSlot && slot !== rules.slot(initial))),
  );

  let best: RunRecord[] | null = $state.raw(null);

  $effect(() => {
    const asked = key;
    bestRecords(asked, BEST_SHOWN).then(
      (records) => {
        // A score of nothing is in the history, but is nobody's best.
        if (asked === key) best = records.filter(({ standing }) => standing !== 0);
      },
      () => (best = null),
    );
  });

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

<Page title={t(game.name)}>
  {#snippet actions()}
    <a class="button quiet" href={resolve(`/help/?game=${game.id}`)}>
      <Icon path={HELP} />{t('run.howToPlay')}
    </a>
  {/snippet}

  <form class="stack" style:--gap="16px" novalidate {onsubmit}>
    <setup.Fields bind:choices />
    {#if table.day}{#await isTrySpent(game.id, table).catch(() => false) then spent}{#if spent}<p
            class="muted"
          >
            {t('run.tryUsed')}
          </p>{/if}{/await}{/if}

    <div class="row go">
      {#if underWay.length > 0}
        <a
          class={['button large', { primary: continuing }]}
          href={resolve(`/${game.id}/play/${query}`)}
        >
          <Icon path={PLAY} />{t('run.continue')}
        </a>
      {/if}
      <button class={['button large', { primary: !continuing }]} disabled={deal === null}>
        {#if underWay.length > 0}{t('run.newRun')}{:else}<Icon path={PLAY} />{t('run.start')}{/if}
      </button>
    </div>
  </form>

  {#if table.by === 'tally'}
    <a class="button" href={resolve(historyPath(game.id, table))}>{t('app.history')}</a>
  {:else if best}
    <section class="card">
      <header>
        <h2>{t('run.best')}</h2>
        <a class="button quiet" href={resolve(historyPath(game.id, table))}>{t('app.history')}</a>
      </header>
      <BestRecords records={best} />
    </section>
  {/if}
</Page>

<style>
  .go {
    position: sticky;
    bottom: 0;
    z-index: 1;
    margin: -8px -4px;
    padding: 8px 4px max(8px, env(safe-area-inset-bottom));
    background: var(--page);
  }

  /* Continue and New game share a row on the smallest phone. */
  .go .button {
    padding-inline: 8px;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: -10px -12px 0 0;
  }

  header a {
    color: var(--accent);
  }
</style>
