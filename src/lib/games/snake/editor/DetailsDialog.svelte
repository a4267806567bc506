<script lang="ts">
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Slider from '$lib/ui/controls/Slider.svelte';
  import { tidyTitle } from '../formats/title';
  import { MAX_MAZE_SIDE, MAX_QUOTA, MAX_TITLE_LENGTH, MIN_MAZE_SIDE } from '../rules/maze';
  import { later } from '../view/later-words';
  import { t as game } from '../view/words';
  import { draft } from './draft.svelte';
  import { resize } from './drawing';
  import { t } from './words';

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

<Dialog title={t.details} {onclose}>
  <label class="stack">
    {t.name}
    <input
      class="field"
      maxlength={MAX_TITLE_LENGTH}
      placeholder={game.untitled}
      value={before.title}
      oninput={({ currentTarget }) =>
        draft.change({ title: tidyTitle(currentTarget.value) }, visit)}
    />
  </label>
  <Slider
    label={later.width}
    {...sides}
    bind:value={() => rows[0].length, (width) => setSize(width, rows.length)}
  />
  <Slider
    label={later.height}
    {...sides}
    bind:value={() => rows.length, (height) => setSize(rows[0].length, height)}
  />
  <Slider
    label={t.quota}
    min={0}
    max={MAX_QUOTA}
    bind:value={() => quota, (quota) => draft.change({ quota }, visit)}
  />
  <button class="button large primary" data-first onclick={onclose}>{t.done}</button>
</Dialog>

<style>
  label {
    --gap: 4px;
  }
</style>
