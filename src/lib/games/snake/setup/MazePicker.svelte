<!-- @component Every playable maze, built in or kept, with its picture and best time. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { t } from '$lib/i18n';
  import { formatTicks } from '$lib/i18n/format';
  import { tableKey } from '$lib/records/record';
  import { bestRecords } from '$lib/records/queries/rankings';
  import Icon from '$lib/ui/Icon.svelte';
  import { builtInMazes } from '../levels';
  import { findFaults, mazeLevel, type Maze } from '../rules/maze';
  import { PENCIL } from '../icons';
  import { keptMazes, sameMaze } from '../levels/kept-mazes';
  import MazePicture from '../board/MazePicture.svelte';
  import { mazeTitle } from '../words';

  let { value = $bindable() }: { value: Maze | null } = $props();

  const name = $props.id();
  let mazes = $state.raw(builtInMazes);

  async function bestTime(maze: Maze): Promise<string | null> {
    const key = tableKey('snake', { mode: 'maze', level: mazeLevel(maze), version: 1 });
    const [best] = await bestRecords(key, 1).catch(() => []);
    return best ? formatTicks(best.ticks, true) : null;
  }

  onMount(async () => {
    value ??= mazes[0];
    const kept = (await keptMazes.all().catch(() => [])).map((entry) => entry.value);
    const isNew = (maze: Maze): boolean => !mazes.some((other) => sameMaze(maze, other));
    mazes = [...mazes, ...kept.filter((maze) => isNew(maze) && findFaults(maze).length === 0)];
    // The maze last played may have been changed or deleted since.
    if (value && isNew(value))
      value = mazes.find(({ title }) => title === value?.title) ?? mazes[0];
  });
</script>

<fieldset>
  <legend class="label">{t('snake.maze')}</legend>
  <div>
    {#each mazes as maze (maze)}
      <label class="option">
        <input
          type="radio"
          {name}
          checked={value !== null && sameMaze(maze, value)}
          onchange={() => (value = maze)}
        />
        <MazePicture rows={maze.rows} />
        <bdi>{mazeTitle(maze.title)}</bdi>
        <small>
          {#await bestTime(maze) then time}
            {#if time}<b>{time}</b>{:else}{t('snake.noTime')}{/if}
          {/await}
        </small>
      </label>
    {/each}
    <a class="button" href={resolve('/snake/editor/')}>
      <Icon path={PENCIL} size={28} />{t('snake.editor')}
    </a>
  </div>
</fieldset>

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
