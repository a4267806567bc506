<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '$lib/i18n';
  import { keyOf } from '$lib/platform/input';
  import type { ScreenProps } from '$lib/shell/contract/game';
  import BackLink from '$lib/ui/BackLink.svelte';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { OPEN, PENCIL, PLAY, REDO, UNDO } from '$lib/ui/icons';
  import { newMazeId, sameMaze } from '../levels/kept-mazes.svelte';
  import type { SnakeTypes } from '../rules';
  import { findFaults } from '../rules/maze';
  import { LEVEL_SPEEDS } from '../rules/options';
  import { mazeTitle, sizeAndQuota } from '../words';
  import DetailsDialog from './DetailsDialog.svelte';
  import { blank, draft } from './draft.svelte';
  import { TOOLS, type Tool } from './drawing';
  import LibraryDialog from './LibraryDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import Sheet from './Sheet.svelte';
  import Status from './Status.svelte';
  import Tools from './Tools.svelte';
  import { keep, leadToMazes, openInEditor, type Keeping } from './transfer';

  let { start }: ScreenProps<SnakeTypes> = $props();

  let tool: Tool = $state('wall');
  let dialog: 'details' | 'library' | 'share' | null = $state(null);
  let keeping: Keeping | undefined = $state.raw();
  const maze = $derived(draft.maze);
  const faults = $derived(findFaults(maze));
  const fault = $derived(faults.at(0));
  const close = (): null => (dialog = null);

  onMount(() => leadToMazes());

  function tryMaze(): Promise<void> {
    return start({ options: { mode: 'maze', speed: LEVEL_SPEEDS.easy, maze, trial: true } });
  }

  function onkeydown(event: KeyboardEvent): void {
    const { ctrlKey, metaKey, shiftKey, altKey } = event;
    const key = keyOf(event);
    if (altKey) return;
    if (!ctrlKey && !metaKey) tool = TOOLS[Number(key) - 1] ?? tool;
    else if (key === 'z' || key === 'y') {
      event.preventDefault();
      if (key === 'y' || shiftKey) draft.redo();
      else draft.undo();
    }
  }
</script>

<svelte:window {onkeydown} />

{#snippet iconButton(label: string, path: string, onclick: () => void, able = true)}
  <button
    class="button quiet icon"
    aria-label={label}
    title={label}
    aria-disabled={!able}
    {onclick}
  >
    <Icon {path} />
  </button>
{/snippet}

<FullScreen title={t('snake.editor')}>
  <div class="editor">
    <header>
      <BackLink to="snake" />
      <button
        class="button quiet title"
        title={t('snake.mazeEditor.details')}
        onclick={() => (dialog = 'details')}
      >
        <span>
          <bdi>{mazeTitle(maze.title)}</bdi>
          <small class="muted">{sizeAndQuota(maze)}</small>
        </span>
        <Icon path={PENCIL} size={16} />
      </button>
      {@render iconButton(t('snake.mazeEditor.undo'), UNDO, () => draft.undo(), draft.canUndo)}
      {@render iconButton(t('snake.mazeEditor.redo'), REDO, () => draft.redo(), draft.canRedo)}
      {@render iconButton(t('snake.mazeEditor.library'), OPEN, () => (dialog = 'library'))}
    </header>

    <div class="sheet"><Sheet {tool} {faults} /></div>

    <footer class="stack">
      <Status {fault} keeping={keeping && sameMaze(keeping.maze, maze) ? keeping : undefined} />
      <Tools bind:value={tool} />
      <div class="row">
        <button class="button primary" disabled={fault !== undefined} onclick={tryMaze}>
          <Icon path={PLAY} />{t('snake.mazeEditor.try')}
        </button>
        <button
          class="button"
          data-single-tap
          onclick={async () => (keeping = await keep(maze, draft.id))}
        >
          {t('snake.mazeEditor.keep')}
        </button>
        <button class="button" onclick={() => (dialog = 'share')}>
          {t('snake.mazeEditor.share')}
        </button>
        <button class="button" onclick={() => openInEditor(blank(), newMazeId())}>
          {t('snake.mazeEditor.newMaze')}
        </button>
      </div>
      <small class="muted keys">{t('snake.mazeEditor.keys')}</small>
    </footer>
  </div>
</FullScreen>

{#if dialog === 'details'}
  <DetailsDialog onclose={close} />
{:else if dialog === 'library'}
  <LibraryDialog onclose={close} />
{:else if dialog === 'share'}
  <ShareDialog onclose={close} />
{/if}

<style>
  .editor {
    display: grid;
    grid-template: 'header' auto 'sheet' minmax(0, 1fr) 'footer' auto / minmax(0, 1fr);
    gap: 4px;
    height: 100%;
    padding: 4px 4px 8px;
  }

  header {
    display: flex;
    grid-area: header;
    align-items: center;
  }

  .title {
    justify-content: start;
    margin-right: auto;
    padding-inline: 4px;
    text-align: start;
  }

  .title span {
    min-width: 0;
  }

  .title span > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .title small {
    font-size: 0.72rem;
  }

  /* The words need the pencil's room. */
  @media (max-width: 350px) {
    .title {
      font-size: 0.9rem;
    }

    .title :global(svg) {
      display: none;
    }
  }

  .sheet {
    position: relative;
    grid-area: sheet;
  }

  footer {
    --gap: 6px;
    grid-area: footer;
    padding-inline: 4px;
  }

  .row {
    gap: 4px;
  }

  .row .button {
    padding-inline: 8px;
  }

  .keys {
    display: none;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .editor {
      grid-template: 'header header' auto 'sheet footer' minmax(0, 1fr) / minmax(0, 1fr) 17rem;
    }

    footer {
      align-content: center;
    }
  }

  @media (hover: hover) and (min-height: 600px) and (min-width: 700px) {
    .editor {
      max-width: 80rem;
      margin: auto;
      padding: 14px;
      gap: 12px;
    }

    .keys {
      display: block;
    }
  }
</style>
