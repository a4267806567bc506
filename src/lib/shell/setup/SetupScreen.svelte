<!-- @component A game's front page: its choices, Start, Continue and the best records. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { tableKey, type RunRecord } from '$lib/records/record';
  import { bestRecords } from '$lib/records/queries/rankings';
  import Icon from '$lib/ui/Icon.svelte';
  import { HELP, PLAY } from '$lib/ui/icons';
  import Page from '$lib/ui/Page.svelte';
  import { t as ui } from '$lib/ui/words';
  import BestRecords from './BestRecords.svelte';
  import type { Deal, Game, GameView } from '../contract/game';
  import { historyPath } from '../history/history-path';
  import { lastOptions, optionsAgain, starter } from './start';
  import { t } from '../words';

  const BEST_SHOWN = 3;

  let { game, view, underWay }: { game: Game; view: GameView; underWay: boolean } = $props();

  const remembered = $derived(lastOptions(view));
  const initial = $derived(optionsAgain(view, remembered.value));
  let deal: Deal | null | undefined = $state.raw();
  let best: RunRecord[] | null = $state.raw(null);
  /** A player who has just changed a choice wants a run of that, not the one under way. */
  let changed = $state(false);
  let firstOptions: string | undefined;

  const continuing = $derived(underWay && !changed);
  const table = $derived(view.rules.table(deal?.options ?? initial));
  const key = $derived(tableKey(game.id, table));

  $effect(() => {
    const asked = key;
    void bestRecords(asked, BEST_SHOWN)
      .catch(() => [])
      .then((records) => {
        // A score of nothing is in the history, but is nobody's best.
        if (asked === key) best = records.filter(({ standing }) => standing !== 0);
      });
  });

  function onchange(chosen: Deal | null): void {
    const options = JSON.stringify(chosen?.options);
    firstOptions ??= options;
    changed = options !== firstOptions;
    deal = chosen;
  }

  function start(): void {
    if (!deal) return;
    remembered.value = deal.options;
    void starter(view)(deal);
  }
</script>

<Page title={game.words.name}>
  {#snippet actions()}
    <a class="button quiet" href={resolve(`/help/?game=${game.id}`)}>
      <Icon path={HELP} />{t.howToPlay}
    </a>
  {/snippet}

  <view.Setup {initial} {onchange} />

  <div class="row go">
    {#if underWay}
      <a class={['button large', { primary: continuing }]} href={resolve(`/${game.id}/play/`)}>
        <Icon path={PLAY} />{t.continue}
      </a>
    {/if}
    <button
      class={['button large', { primary: !continuing }]}
      disabled={deal === null}
      onclick={start}
    >
      {#if underWay}{t.newRun}{:else}<Icon path={PLAY} />{t.start}{/if}
    </button>
  </div>

  {#if table.by === 'tally'}
    <a class="button" href={resolve(historyPath(game.id, table))}>{ui.history}</a>
  {:else if best}
    <section class="card">
      <header>
        <h2>{t.best}</h2>
        <a class="button quiet" href={resolve(historyPath(game.id, table))}>{ui.history}</a>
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
