<!-- @component A result's stars and its figure, which counts up. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { cubicOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import type { Outcome, Table } from '$lib/core/rules';
  import { figureOf, isFailure } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import Stars from '$lib/ui/Stars.svelte';
  import Stat from '$lib/ui/Stat.svelte';
  import type { Game } from '../contract/game';
  import { figureText } from './final-score';
  import { nextStarText } from './next-star';

  interface Props {
    table: Table;
    outcome: Outcome;
    game: Game;
    stars: number | null;
    animated: boolean;
  }

  let { table, outcome, game, stars, animated }: Props = $props();

  /** A race that was not finished has no time, and shows its score. */
  const by = $derived(table.by === 'time' && outcome.result === 'won' ? 'time' : 'score');
  const figure = $derived(figureOf(by, outcome));
  const shown = new Tween(
    untrack(() => (animated && !prefersReducedMotion.current ? 0 : figure)),
    { duration: 800, easing: cubicOut },
  );

  const advice = $derived(nextStarText(game, table, outcome));

  onMount(() => void shown.set(figure));
</script>

<div class="achievement">
  {#if stars !== null}
    <div class="stars">
      <Stars count={stars} arriving={animated} />
      {#if advice}<small class="muted">{advice}</small>{/if}
    </div>
  {/if}
  {#if figure > 0 || !isFailure(game.scale, table, outcome)}
    <Stat label={t(`run.${by}`)} value={figureText(by, shown.current)} />
  {/if}
</div>

<style>
  .achievement {
    --stat-size: 2.2rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-around;
    gap: 0 12px;
    text-align: center;
  }

  /* The stars stay put while the figure grows. */
  .achievement > :global(*) {
    flex: 1;
  }

  .stars {
    display: grid;
    justify-items: center;
    font-size: 2.6rem;
  }

  small {
    font-size: 0.75rem;
  }

  @media (min-width: 900px) and (min-height: 700px) {
    .achievement {
      --stat-size: 3rem;
      flex-direction: column;
      gap: 12px;
    }

    .stars {
      font-size: 4.5rem;
    }

    small {
      font-size: 0.85rem;
    }
  }
</style>
