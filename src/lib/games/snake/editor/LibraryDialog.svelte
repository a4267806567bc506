<!-- @component Where the next maze to edit comes from: new, a file, a kept one or a built-in one. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import FileButton from '$lib/ui/controls/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import { confirm } from '$lib/ui/overlays/question.svelte';
  import { builtInMazes } from '../levels';
  import type { Maze } from '../rules/maze';
  import { keptMazes } from '../levels/kept-mazes';
  import MazePicture from '../board/MazePicture.svelte';
  import { mazeTitle } from '../words';
  import { BLANK } from './draft.svelte';
  import { BIN } from './icons';
  import { openInEditor, readMazeFile } from './transfer';
  import { explainMazeProblem } from '../formats/messages';

  let { onclose }: { onclose: () => void } = $props();

  const list = (): ReturnType<typeof keptMazes.all> => keptMazes.all().catch(() => []);
  let kept = $state.raw(list());
  let problem = $state('');

  async function open(maze: Maze, id?: string): Promise<void> {
    if (await openInEditor(maze, id)) onclose();
  }

  async function openFile(file: File): Promise<void> {
    const read = await readMazeFile(file).catch(() => null);
    if (!read?.ok)
      problem = read ? explainMazeProblem(t, read.problem) : t('snake.mazeEditor.unreadable');
    else await open(read.value);
  }

  async function remove(id: string, title: string): Promise<void> {
    if (!(await confirm('snake.mazeEditor.removing', { title }))) return;
    await keptMazes
      .get(id)
      .then((kept) => kept?.remove())
      .catch(() => notify(t('snake.mazeEditor.storageFailed')));
    kept = list();
  }
</script>

{#snippet entry(maze: Maze, id?: string)}
  {const title = $derived(maze.title || t('snake.untitled'))}
  <li>
    <button class="button quiet" onclick={() => open(maze, id)}>
      <span><MazePicture rows={maze.rows} /></span><bdi>{title}</bdi>
    </button>
    {#if id}
      <button
        class="button quiet icon"
        aria-label={t('snake.mazeEditor.remove', { title })}
        onclick={() => remove(id, title)}
      >
        <Icon path={BIN} />
      </button>
    {/if}
  </li>
{/snippet}

<Dialog title={t('snake.mazeEditor.library')} closeLabel={t('app.close')} {onclose}>
  <div class="row">
    <button class="button" onclick={() => open(BLANK)}>{t('snake.mazeEditor.newMaze')}</button>
    <FileButton onpick={openFile}>{t('snake.mazeEditor.openFile')}</FileButton>
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#await kept then mazes}
    {#if mazes.length > 0}
      <ul>
        {#each mazes as { id, value } (id)}{@render entry(value, id)}{/each}
      </ul>
    {:else}
      <p class="muted">{t('snake.mazeEditor.nothingKept')}</p>
    {/if}
  {/await}
  <details>
    <summary>{t('snake.mazeEditor.builtIn')}</summary>
    <ul>
      {#each builtInMazes as maze (maze)}
        {@render entry({ ...maze, title: mazeTitle(maze.title) })}
      {/each}
    </ul>
  </details>
</Dialog>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
  }

  li > :first-child {
    flex: 1;
    justify-content: start;
    gap: 12px;
    padding: 6px;
    text-align: start;
  }

  span {
    flex: 0 0 66px;
  }

  bdi,
  .problem {
    overflow-wrap: anywhere;
  }

  summary {
    padding-block: 11px;
    font-weight: 600;
    cursor: pointer;
  }
</style>
