<!-- @component One puzzle whose first try counts for the rating. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import Stat from '$lib/ui/Stat.svelte';
  import ExerciseBoard from '../../training/ExerciseBoard.svelte';
  import type { Trainee } from '../../training/trainee.svelte';
  import { PUZZLES } from '../collection';
  import type { Puzzle } from '../puzzle';
  import { hintProgress, isNew, ratingOf, tryProgress, wasHinted, type Tried } from '../standing';
  import { analyse, exerciseOf, taskOf } from './task';

  interface Props {
    trainee: Trainee;
    puzzle: Puzzle;
    title: string;
    /** In place of the usual words. */
    praise?: string;
    /** Open once the score is settled. */
    next: { label: string; run(): unknown };
    extra?: Snippet;
    onscored?: (tried: Tried) => void;
    onsolved?: () => void;
  }

  let { trainee, puzzle, title, praise, next, extra, onscored, onsolved }: Props = $props();

  const rating = $derived(Math.round(ratingOf(trainee.progress, PUZZLES).rating));
  let before = $state({ rating: 0, isNew: true });
  const change = $derived(rating - before.rating);

  $effect.pre(() => {
    const tried = puzzle;
    untrack(() => {
      before = { rating, isNew: isNew(trainee.progress, tried) };
      const attempt = trainee.begin(exerciseOf(tried), {
        scored(score) {
          trainee.gain(tryProgress(trainee.progress, tried, score, Date.now()));
          onscored?.({ puzzle: tried, score });
        },
        hinted: () => trainee.gain(hintProgress(trainee.progress, tried)),
        ended: (how) => how === 'solved' && onsolved?.(),
      });
      attempt.sawIdea = wasHinted(trainee.progress, tried);
    });
  });
</script>

{#if trainee.attempt}
  {const { score, game } = $derived(trainee.attempt)}
  <ExerciseBoard
    attempt={trainee.attempt}
    {title}
    detail={t(`gomoku.puzzles.${before.isNew ? 'rated' : 'seenBefore'}`, { rating: puzzle.rating })}
    backTo="gomoku/puzzles"
    task={taskOf(puzzle)}
    praise={praise ??
      t(
        `gomoku.puzzles.praise.${score === 0 ? 'missed' : score === 0.5 && before.isNew ? 'hinted' : 'unaided'}`,
      )}
    next={score === null ? undefined : next}
    onanalyse={() => analyse(game)}
    {extra}
  >
    {#snippet figures()}
      {#if change !== 0}
        <span class={['display', change > 0 ? 'gain' : 'problem']}>
          {change > 0 ? '+' : '−'}{Math.abs(change)}
        </span>
      {/if}
      <Stat label={t('gomoku.puzzles.rating')} value={rating} />
    {/snippet}
  </ExerciseBoard>
{/if}

<style>
  .gain {
    color: var(--good);
  }
</style>
