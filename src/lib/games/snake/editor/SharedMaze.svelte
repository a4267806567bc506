<!-- @component The page that a maze's link opens. It changes nothing until the player chooses to. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { t } from '$lib/i18n';
  import type { ScreenProps } from '$lib/shell/contract/game';
  import Icon from '$lib/ui/Icon.svelte';
  import { PLAY } from '$lib/ui/icons';
  import Page from '$lib/ui/Page.svelte';
  import { parseMazeCode } from '../formats/maze-code';
  import { explainMazeProblem, playable } from '../formats/problem';
  import type { Maze } from '../rules/maze';
  import { LEVEL_SPEEDS } from '../rules/options';
  import type { SnakeTypes } from '../rules';
  import MazePicture from '../board/MazePicture.svelte';
  import { mazeTitle, sizeAndQuota } from '../words';
  import SpeedChoice from './SpeedChoice.svelte';
  import { keep, openInEditor, type Keeping } from './transfer';

  let { start }: ScreenProps<SnakeTypes> = $props();

  const read = $derived(playable(parseMazeCode(page.url.hash.slice(1))));
  let speed = $state(LEVEL_SPEEDS.easy);
  let custom = $state(false);
  let keeping: Keeping | undefined = $state.raw();

  async function edit(maze: Maze): Promise<void> {
    if (await openInEditor(maze)) await goto(resolve('/snake/editor/'));
  }
</script>

<Page title={t('snake.mazeEditor.shared')} backTo="snake">
  {#if read.ok}
    {const maze = $derived(read.value)}
    <section class="card stack">
      <MazePicture rows={maze.rows} />
      <div>
        <h2><bdi>{mazeTitle(maze.title)}</bdi></h2>
        <p class="muted">{sizeAndQuota(maze)}</p>
      </div>
    </section>
    <SpeedChoice bind:speed bind:custom />
    <div class="row">
      <button
        class="button large primary"
        onclick={() => start({ options: { mode: 'maze', speed, maze } })}
      >
        <Icon path={PLAY} />{t('snake.mazeEditor.play')}
      </button>
      <button class="button large" onclick={async () => (keeping = await keep(maze))}>
        {t('snake.mazeEditor.keep')}
      </button>
      <button class="button large" onclick={() => edit(maze)}>{t('snake.mazeEditor.edit')}</button>
    </div>
    <p role="status" class={keeping?.id ? 'muted' : 'problem'}>
      {keeping?.maze === maze ? keeping.text : ''}
    </p>
  {:else}
    <p class="card problem" role="alert">{explainMazeProblem(t, read.problem)}</p>
    <a class="button large" href={resolve('/snake/editor/')}>{t('snake.editor')}</a>
  {/if}
</Page>
