<script lang="ts">
  import { t } from '$lib/i18n';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Slider from '$lib/ui/controls/Slider.svelte';
  import MazePicture from '../board/MazePicture.svelte';
  import {
    MAX_MAZE_SIDE,
    MAX_QUOTA,
    MAX_TITLE_LENGTH,
    MIN_MAZE_SIDE,
    tidyTitle,
  } from '../rules/maze';
  import { draft } from './draft.svelte';
  import { resize } from './drawing';

  let { onclose }: { onclose: () => void } = $props();

  // Every size is cut from the maze as it was, so sliding down and up again loses nothing.
  const before = draft.maze;
  const visit = Symbol();
  const { rows, quota } = $derived(draft.maze);
  const sides = { min: MIN_MAZE_SIDE, max: MAX_MAZE_SIDE };

  function setSize(width: number, height: number): void {
    draft.change({ rows: resize(before.rows, width, height) }, visit);
  }
</script>

<Dialog title={t('snake.mazeEditor.details')} {onclose}>
  <form method="dialog">
    <label class="stack">
      {t('snake.mazeEditor.name')}
      <input
        class="field"
        maxlength={MAX_TITLE_LENGTH}
        placeholder={t('snake.untitled')}
        value={before.title}
        oninput={({ currentTarget }) =>
          draft.change({ title: tidyTitle(currentTarget.value) }, visit)}
      />
    </label>
    <div><MazePicture {rows} /></div>
    <Slider
      label={t('snake.width')}
      {...sides}
      bind:value={() => rows[0].length, (width) => setSize(width, rows.length)}
    />
    <Slider
      label={t('snake.height')}
      {...sides}
      bind:value={() => rows.length, (height) => setSize(rows[0].length, height)}
    />
    <Slider
      label={t('snake.mazeEditor.quota')}
      min={0}
      max={MAX_QUOTA}
      bind:value={() => quota, (quota) => draft.change({ quota }, visit)}
    />
    <button class="button large primary" data-first>{t('snake.mazeEditor.done')}</button>
  </form>
</Dialog>

<style>
  form {
    display: contents;
  }

  label {
    --gap: 4px;
  }

  /* The dialog hides the drawing that its sliders cut and stretch. */
  div :global(svg) {
    height: 18vh;
  }

  @media (max-height: 520px) {
    div {
      display: none;
    }
  }
</style>
