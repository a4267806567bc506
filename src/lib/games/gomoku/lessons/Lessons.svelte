<!-- @component The list of lessons. Any may be taken, in any order. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { PLAY } from '$lib/ui/icons';
  import Page from '$lib/ui/Page.svelte';
  import Diagram from '../training/Diagram.svelte';
  import { PUZZLE } from '../training/icons';
  import Tile from '../training/Tile.svelte';
  import { Trainee } from '../training/trainee.svelte';
  import { exerciseOf, LESSONS, stepsDone, type Lesson } from './lessons';

  const trainee = new Trainee();
  const isDone = (lesson: Lesson): boolean =>
    stepsDone(trainee.progress, lesson) === lesson.steps.length;
  const next = $derived(LESSONS.find((lesson) => !isDone(lesson)));
</script>

<Page title={t('gomoku.lessons.title')} backTo="gomoku" wide>
  {#snippet actions()}
    <a class="button quiet" href={resolve('/gomoku/puzzles/')}>
      <Icon path={PUZZLE} />{t('gomoku.puzzles.title')}
    </a>
  {/snippet}

  {#await trainee.ready then}
    <a
      class="button large primary"
      href={resolve(next ? `/gomoku/lesson/?id=${next.id}` : '/gomoku/puzzle/')}
    >
      <Icon path={PLAY} />
      {next
        ? t('gomoku.lessons.learn', { number: LESSONS.indexOf(next) + 1 })
        : t('gomoku.puzzles.solve')}
    </a>
    <div>
      {#each LESSONS as lesson, index (lesson.id)}
        <Tile
          screen="lesson"
          query="id={lesson.id}"
          name="{index + 1}. {t(`gomoku.lessons.names.${lesson.id}`)}"
          note={t(`gomoku.lessons.notes.${lesson.id}`)}
          done={isDone(lesson)}
        >
          <Diagram position={exerciseOf(lesson.id === 'opening' ? 'openTwo' : lesson.steps[0])} />
        </Tile>
      {/each}
    </div>
  {/await}
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 10px 16px;
  }
</style>
