<!-- @component A mode's difficulties, each with the best that the player has done at it. -->
<script lang="ts">
  import { parOf, starsOf } from '$lib/core/stars';
  import { t } from '$lib/i18n';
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
  /** A maze has one table for all its speeds, and no speed has a best of its own. */
  const oneTable = $derived(levels.every(({ key }) => key === levels[0].key));
</script>

{#if levels.length > 0}
  <fieldset>
    <legend class="visually-hidden">{t('setup.level')}</legend>
    <div class={{ played: levels.some(({ key }) => bests.has(key)) }}>
      {#each levels as { value, name, detail, table, key } (value)}
        {const best = $derived(bests.get(key))}
        <label class="option">
          <input type="radio" name={group} {value} bind:group={choices.level} />
          <span class="display">{name}</span>
          <small class="muted">{detail}</small>
          {#if table && !oneTable}
            <span class="best">
              {#if parOf(game.scale, table)}
                <Stars count={(best && starsOf(game.scale, table, best)) ?? 0} />
              {/if}
              {#if best}
                <small class="display">{finalScoreText(table.by, best)}</small>
              {/if}
            </span>
          {/if}
        </label>
      {/each}
    </div>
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

  @media (min-width: 720px) and (min-height: 600px) {
    div {
      gap: 12px;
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
