<!-- @component The lesson that `?id=` names, from the step where it was left. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { t } from '$lib/i18n';
  import Confetti from '$lib/ui/Confetti.svelte';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import Stat from '$lib/ui/Stat.svelte';
  import ExerciseBoard from '../training/ExerciseBoard.svelte';
  import { Trainee } from '../training/trainee.svelte';
  import { exerciseOf, lessonProgress, LESSONS, stepsDone } from './lessons';

  const trainee = new Trainee();
  const asked = $derived(page.url.searchParams.get('id') ?? LESSONS[0].id);
  const lesson = $derived(LESSONS.find(({ id }) => id === asked) ?? LESSONS[0]);
  const number = $derived(LESSONS.indexOf(lesson) + 1);
  let loaded = $state(false);
  let index = $state(0);
  let passed = $state(false);

  function begin(at: number): void {
    [index, passed] = [at, false];
    trainee.begin(exerciseOf(lesson.steps[at]), {
      ended(how) {
        if (how === 'wrong') return;
        passed = true;
        trainee.gain(lessonProgress(lesson, at + 1));
      },
    });
  }

  const next = $derived.by(() => {
    const following = LESSONS.at(number);
    if (index + 1 < lesson.steps.length)
      return { label: t('gomoku.puzzles.next'), run: () => begin(index + 1) };
    if (!following)
      return { label: t('gomoku.puzzles.title'), run: () => goto(resolve('/gomoku/puzzles/')) };
    const address = resolve(`/gomoku/lesson/?id=${following.id}`);
    return { label: t('gomoku.lessons.next'), run: () => goto(address, { keepFocus: true }) };
  });

  void trainee.ready.then(() => {
    loaded = true;
    if (asked !== lesson.id) notify(t('gomoku.lessons.noSuchLesson'));
  });
  $effect.pre(() => {
    const { length } = lesson.steps;
    if (loaded) untrack(() => begin(stepsDone(trainee.progress, lesson) % length));
  });
</script>

{#if trainee.attempt}
  {const step = $derived(lesson.steps[index])}
  <ExerciseBoard
    attempt={trainee.attempt}
    title={t(`gomoku.lessons.names.${lesson.id}`)}
    detail={t('gomoku.lessons.number', { number, all: LESSONS.length })}
    backTo="gomoku/lessons"
    task={t(`gomoku.lessons.steps.${step}.task`)}
    praise={t(`gomoku.lessons.steps.${step}.moral`)}
    next={passed ? next : undefined}
  >
    {#snippet figures()}
      <Stat label={t('gomoku.lessons.step')} value="{index + 1}/{lesson.steps.length}" />
    {/snippet}
  </ExerciseBoard>
  {#if passed && index + 1 === lesson.steps.length}<Confetti />{/if}
{/if}
