<!-- @component A mode's difficulties, each with the best that the player has done at it. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { parOf, starsOf } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import type { Results } from '$lib/records/queries/figures';
  import { resultsByTable } from '$lib/records/queries/tally';
  import { tableKey, type RunRecord } from '$lib/records/record';
  import Stars from '$lib/ui/Stars.svelte';
  import type { BaseChoices, Game, GameView } from '../contract/game';
  import { finalScoreText } from '../result/final-score';

  interface Props {
    game: Game;
    view: GameView;
    choices: BaseChoices;
    /** The best record of each table, by its key. */
    bests: Map<string, RunRecord>;
  }

  let { game, view, choices = $bindable(), bests }: Props = $props();

  const group = $props.id();
  const levels = $derived(
    view.setup.levels(choices).map((level) => {
      const deal = view.setup.deal({ ...choices, level: level.value });
      const table = deal && view.rules.table(deal.options);
      return { ...level, table, key: table ? tableKey(game.id, table) : '' };
    }),
  );
  const hasMerits = $derived(
    levels.some(({ table, key }) => bests.has(key) || (table && parOf(game.scale, table))),
  );
  /** A maze has one table for all its speeds, and no speed has a best of its own. */
  const oneTable = $derived(levels.every(({ key }) => key === levels[0].key));

  const opponent = $derived(levels.find(({ value }) => value === choices.level)?.opponent);
  const ladderMode = $derived(opponent && levels[0].table?.mode);
  let results: Map<string, Results> | undefined = $state.raw();
  $effect(() => {
    // The list of best records says so if storage cannot be read.
    if (ladderMode)
      resultsByTable(game.id, ladderMode).then(
        (read) => (results = read),
        () => {},
      );
  });

  /** Where a ladder scrolls sideways, the chosen rung is kept in the middle. */
  const centred: Attachment<HTMLElement> = (card) => {
    const row = card.parentElement;
    row?.scrollTo({ left: card.offsetLeft - (row.clientWidth - card.offsetWidth) / 2 });
  };
</script>

{#if levels.length > 0}
  <fieldset>
    <legend class="visually-hidden">{t('setup.level')}</legend>
    <div class={{ ladder: opponent, played: levels.some(({ key }) => bests.has(key)) }}>
      {#each levels as { value, name, detail, opponent, table, key } (value)}
        {const best = $derived(bests.get(key))}
        {const met = $derived(opponent && results?.get(key))}
        <label class="option" {@attach value === choices.level && centred}>
          <input type="radio" name={group} {value} bind:group={choices.level} />
          {#if opponent}<img src={opponent.portrait} alt="" />{/if}
          <span class="display">{name}</span>
          <small class="muted">{detail}</small>
          {#if table && hasMerits && !oneTable}
            <span class="best">
              {#if parOf(game.scale, table)}
                <Stars count={(best && starsOf(game.scale, table, best)) ?? 0} />
              {/if}
              {#if best}
                <small class="display">{finalScoreText(table.by, best)}</small>
              {/if}
            </span>
          {/if}
          {#if met}
            <small class="met display" role="img" aria-label={t('setup.winsAndLosses', met)}>
              {met.won}–{met.lost}
            </small>
          {/if}
        </label>
      {/each}
    </div>
    {#if opponent}
      <p class="muted">
        {#each levels as { value, opponent } (value)}
          <span class={{ chosen: value === choices.level }}>{opponent?.note}</span>
        {/each}
      </p>
    {/if}
  </fieldset>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
    gap: 6px;
  }

  label {
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 1px;
    padding: 8px 3px;
    overflow-wrap: anywhere;
  }

  small {
    font-size: 0.75rem;
  }

  .best {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 1px;
    min-height: 1.1rem;
    margin-top: 3px;
    font-size: 1.05rem;
  }

  .played .best {
    min-height: 2.3rem;
  }

  .best small {
    color: var(--text);
    font-size: 0.9rem;
  }

  .ladder {
    position: relative;
    grid-template-columns: none;
    grid-auto-columns: minmax(max-content, 1fr);
    grid-auto-flow: column;
    margin: -4px;
    padding: 4px;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  .ladder label {
    grid-template-rows: auto auto 1fr auto;
    min-width: 4.25rem;
    padding-block: 6px;
  }

  img {
    justify-self: center;
    width: 2.3em;
    height: 2.3em;
    /* Dark ears and wings would vanish into a dark card. */
    filter: drop-shadow(0 0 0.7px white);
  }

  .met {
    position: absolute;
    inset: -4px -3px auto auto;
    padding: 0 5px;
    border-radius: 1em;
    background: var(--text);
    color: var(--surface);
    pointer-events: none;
  }

  p {
    display: grid;
    margin-top: 6px;
    font-size: 0.85rem;
    text-align: center;
  }

  /* All the notes share one cell, so that Start stays put when a longer one is shown. */
  p span {
    grid-area: 1 / 1;
    visibility: hidden;
  }

  p .chosen {
    visibility: inherit;
  }

  /* Room for Start on a phone that is held sideways. */
  @media (max-height: 400px) {
    img {
      width: 1.6em;
      height: 1.6em;
    }

    .ladder label {
      padding-block: 4px;
    }
  }

  @media (min-width: 720px) and (min-height: 600px) {
    div {
      gap: 12px;
    }

    .ladder {
      gap: 6px;
    }

    .ladder label {
      min-width: 4rem;
      font-size: 1rem;
    }

    .ladder .best {
      font-size: 1.05rem;
    }

    label {
      padding-block: 14px;
      font-size: 1.15rem;
    }

    small {
      font-size: 0.85rem;
    }

    .best {
      font-size: 1.4rem;
    }
  }
</style>
