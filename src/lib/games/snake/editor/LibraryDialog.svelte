<!-- @component Where the next maze to edit comes from: new, a file, a kept one or a built-in one. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { t } from '$lib/i18n';
  import type { StoredDocument } from '$lib/records/db/documents';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import FileButton from '$lib/ui/controls/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { BIN } from '$lib/ui/icons';
  import { offerFocus } from '$lib/ui/overlays/focus';
  import { confirm } from '$lib/ui/overlays/question.svelte';
  import { builtInMazes } from '../levels';
  import type { Maze } from '../rules/maze';
  import { keptMazes, newMazeId } from '../levels/kept-mazes.svelte';
  import ReadFailure from '../levels/ReadFailure.svelte';
  import MazePicture from '../board/MazePicture.svelte';
  import { mazeTitle } from '../words';
  import { blank } from './draft.svelte';
  import { openInEditor, readMazeFile } from './transfer';
  import { explainMazeProblem } from '../formats/problem';

  let { onclose }: { onclose: () => void } = $props();

  let problem = $state('');
  let newMaze: HTMLElement | undefined = $state();

  onMount(() => void keptMazes.read());

  async function open(maze: Maze, id?: string): Promise<void> {
    if (await openInEditor(maze, id)) onclose();
  }

  async function openFile(file: File): Promise<void> {
    const read = await readMazeFile(file).catch(() => null);
    if (!read?.ok)
      problem = read ? explainMazeProblem(t, read.problem) : t('snake.mazeEditor.unreadable');
    else await open(read.value);
  }

  async function remove(kept: StoredDocument<Maze>, row: Element | null): Promise<void> {
    const title = mazeTitle(kept.value.title);
    if (!(await confirm('snake.mazeEditor.removing', { title }))) return;
    const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
    const cause = await keptMazes.remove(kept);
    problem = cause
      ? t('snake.mazeEditor.notRemoved', { cause: t(`storage.causes.${cause}`) })
      : '';
    await tick();
    offerFocus(neighbour?.isConnected ? neighbour.querySelector('button') : newMaze);
  }
</script>

{#snippet entry(maze: Maze, kept?: StoredDocument<Maze>)}
  {const title = $derived(mazeTitle(maze.title))}
  <li>
    <button class="button quiet" onclick={() => open(maze, kept?.id)}>
      <span><MazePicture rows={maze.rows} /></span><bdi>{title}</bdi>
    </button>
    {#if kept}
      <button
        class="button quiet icon"
        aria-label={t('snake.mazeEditor.remove', { title })}
        onclick={({ currentTarget }) => remove(kept, currentTarget.parentElement)}
      >
        <Icon path={BIN} />
      </button>
    {/if}
  </li>
{/snippet}

<Dialog title={t('snake.mazeEditor.library')} closeLabel={t('app.close')} {onclose}>
  <div class="row">
    <button class="button" bind:this={newMaze} onclick={() => open(blank(), newMazeId())}>
      {t('snake.mazeEditor.newMaze')}
    </button>
    <FileButton onpick={openFile}>{t('snake.mazeEditor.openFile')}</FileButton>
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <ReadFailure />
  {#if keptMazes.list?.length}
    <ul>
      {#each keptMazes.list as kept (kept.id)}{@render entry(kept.value, kept)}{/each}
    </ul>
  {:else if keptMazes.list}
    <p class="muted">{t('snake.mazeEditor.nothingKept')}</p>
  {/if}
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
