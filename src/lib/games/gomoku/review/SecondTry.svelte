<!-- @component The marked move on the board, taken back and asked for again. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { playStone } from '../audio/sounds';
  import { describeMove } from '../commentary';
  import type { Fault, MoveReview } from '../engine/coach/advice';
  import type { Coach } from '../study/coach.svelte';
  import { secondTry } from '../study/second-try';
  import type { Study } from '../study/study.svelte';
  import { Attempt } from '../training/attempt.svelte';
  import ExerciseBoard from '../training/ExerciseBoard.svelte';

  interface Props {
    study: Study;
    coach: Coach;
    review: MoveReview;
    fault: Fault;
    onclose: () => void;
  }

  let { study, coach, review, fault, onclose }: Props = $props();

  const { game, step } = untrack(() => study);
  const attempt = untrack(
    () =>
      new Attempt(secondTry(game, review, fault, coach.reviewer), coach.reviewer, {
        stone: playStone,
      }),
  );
  onDestroy(() => attempt.stop());
</script>

<ExerciseBoard
  {attempt}
  title={t('gomoku.study.retry.title')}
  detail={t('gomoku.study.retry.detail', { move: step })}
  backTo={onclose}
  task={t(`gomoku.study.retry.${fault.kind}`, {
    point: describeMove(game.size, game.moves[step - 1]),
  })}
  praise={t('gomoku.study.retry.praise')}
  next={{ label: t('gomoku.review'), run: onclose }}
/>
