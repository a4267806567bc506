<!-- @component Every playable maze, built in or kept, with its picture and best time. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { formatTicks } from '$lib/i18n/format';
  import { tableKey } from '$lib/records/record';
  import { bestRecords } from '$lib/records/queries/rankings';
  import Icon from '$lib/ui/Icon.svelte';
  import ReadFailure from '../levels/ReadFailure.svelte';
  import type { Maze } from '../rules/maze';
  import { mazeTable } from '../rules/options';
  import { PENCIL } from '../icons';
  import { keptMazes, sameMaze } from '../levels/kept-mazes.svelte';
  import MazePicture from '../board/MazePicture.svelte';
  import { mazeTitle } from '../words';

  let { value = $bindable() }: { value: Maze } = $props();

  const name = $props.id();
  const chosen = $derived(keptMazes.latest(value));

  onMount(() => void keptMazes.read());
</script>

<fieldset>
  <legend class="label">{t('snake.maze')}</legend>
  <div>
    {#each keptMazes.playable as maze (maze)}
      <label class="option">
        <input
          type="radio"
          {name}
          checked={sameMaze(maze, chosen)}
          onchange={() => (value = maze)}
        />
        <MazePicture rows={maze.rows} />
        <bdi>{mazeTitle(maze.title)}</bdi>
        <small>
          {#await bestRecords(tableKey('snake', mazeTable(maze)), 1) then [best]}
            {#if best}<b>{formatTicks(best.ticks, true)}</b>{:else}{t('snake.noTime')}{/if}
          {:catch}
            –
          {/await}
        </small>
      </label>
    {/each}
    <a class="button" href={resolve('/snake/editor/')}>
      <Icon path={PENCIL} size={28} />{t('snake.editor')}
    </a>
  </div>
</fieldset>
<ReadFailure />

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.7rem, 1fr));
    gap: 6px;
  }

  label {
    grid-template-columns: minmax(0, 1fr);
    padding: 8px 3px 5px;
  }

  bdi,
  a {
    font-size: 0.82rem;
    font-weight: 600;
  }

  bdi {
    margin-top: 5px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    height: 1.3em;
    color: var(--muted);
    font-size: 0.72rem;
  }

  b {
    color: var(--accent);
  }

  a {
    flex-direction: column;
    min-height: 5.5rem;
  }
</style>
