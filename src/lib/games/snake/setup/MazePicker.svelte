<!-- @component Every playable maze: the built-in ones on their map, and then the player's own. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { formatTicks } from '$lib/i18n/format';
  import { tableKey, type RunRecord } from '$lib/records/record';
  import Icon from '$lib/ui/Icon.svelte';
  import { PENCIL } from '$lib/ui/icons';
  import MazePicture from '../board/MazePicture.svelte';
  import { builtInIndex, builtInMazes } from '../levels';
  import { keptMazes, sameMaze } from '../levels/kept-mazes.svelte';
  import ReadFailure from '../levels/ReadFailure.svelte';
  import type { Maze } from '../rules/maze';
  import { mazeTable } from '../rules/options';
  import { mazeTitle, sizeAndQuota } from '../words';
  import WorldMap from './WorldMap.svelte';

  let { value = $bindable(), bests }: { value: Maze; bests: Map<string, RunRecord> } = $props();

  const name = $props.id();
  const chosen = $derived(keptMazes.latest(value));
  const isOnMap = $derived(builtInIndex(chosen) >= 0);

  const inSight: Attachment = (card) => {
    // Arrow keys that pass over Mazes among the modes must keep their own card in view.
    if (document.activeElement?.matches('input:focus-visible')) return;
    // After the page has taken its own scroll position.
    requestAnimationFrame(() => card.scrollIntoView({ block: 'nearest' }));
  };

  onMount(() => void keptMazes.read());
</script>

<fieldset>
  <legend class="visually-hidden">{t('snake.maze')}</legend>
  <div {@attach isOnMap && inSight}>
    <WorldMap {name} {chosen} {bests} onpick={(maze) => (value = maze)}>
      {#snippet caption()}
        <p>
          <b class="display"><bdi>{mazeTitle(chosen.title)}</bdi></b>
          <span class="muted">{sizeAndQuota(chosen)}</span>
        </p>
      {/snippet}
    </WorldMap>
  </div>
  <div class="own">
    {#each keptMazes.playable.slice(builtInMazes.length) as maze (maze)}
      {const checked = $derived(sameMaze(maze, chosen))}
      {const best = $derived(bests.get(tableKey('snake', mazeTable(maze))))}
      <label class="option" {@attach checked && inSight}>
        <input type="radio" {name} {checked} onchange={() => (value = maze)} />
        <MazePicture rows={maze.rows} />
        <bdi>{mazeTitle(maze.title)}</bdi>
        <small>
          {#if best}<b>{formatTicks(best.ticks, true)}</b>{:else}{t('snake.noTime')}{/if}
        </small>
      </label>
    {/each}
    <a class="button" href={resolve('/snake/editor/')}>
      <Icon path={PENCIL} />{t('snake.editor')}
    </a>
  </div>
</fieldset>
<ReadFailure />

<style>
  fieldset {
    min-width: 0;
  }

  p {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 12px;
    margin: 0 4px 4px;
    overflow-wrap: anywhere;
  }

  p span {
    font-size: 0.85rem;
  }

  .own {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.7rem, 1fr));
    gap: 6px;
    margin-top: 10px;
  }

  label {
    grid-template-columns: minmax(0, 1fr);
    padding: 8px 3px 5px;
    /* Clear of the Start button, which stays at the bottom of the window. */
    scroll-margin-bottom: 6rem;
  }

  label bdi {
    margin-top: 5px;
    overflow: hidden;
    font-size: 0.82rem;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: var(--muted);
    font-size: 0.72rem;
  }

  small b {
    color: var(--accent);
  }

  a {
    grid-column: 1 / -1;
  }
</style>
