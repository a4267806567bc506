<!-- @component The built-in mazes, as stops on one road through four worlds. It scrolls sideways. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { MOST_STARS, starsOf } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import { tableKey, type RunRecord } from '$lib/records/record';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK, FORWARD } from '$lib/ui/icons';
  import StarCount from '$lib/ui/StarCount.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import { reducedMotion } from '$lib/ui/theme';
  import MazePicture from '../board/MazePicture.svelte';
  import { sameMaze } from '../levels/kept-mazes.svelte';
  import { MAZES_A_WORLD, WORLDS } from '../levels/worlds';
  import type { Maze } from '../rules/maze';
  import { mazeTable } from '../rules/options';
  import { scale } from '../rules/scale';
  import { mazeTitle } from '../words';
  import Scenery from './Scenery.svelte';

  const WORLD_WIDTH = 440;
  /** In percent of a world's picture. The stops beyond its ends carry the road on. */
  const place = (at: number): [x: number, y: number] => [
    (100 * (at + 1)) / (MAZES_A_WORLD + 1),
    at % 2 === 0 ? 42 : 76,
  ];
  const ROAD = [
    '0,59',
    ...Array.from({ length: MAZES_A_WORLD }, (_, at) => place(at).join()),
    '100,59',
  ].join(' ');

  interface Props {
    /** The group of radio buttons that the stops belong to. */
    name: string;
    chosen: Maze;
    bests: Map<string, RunRecord>;
    onpick: (maze: Maze) => void;
    /** Above the map, beside its arrows. */
    caption: Snippet;
  }

  let { name, chosen, bests, onpick, caption }: Props = $props();

  let map: HTMLElement | undefined = $state();
  let scrolled = $state(0);
  let inView = $state(0);

  /** To the start of the next world, or back to that of the last one begun. */
  function travel(way: number): void {
    const world =
      way < 0
        ? Math.ceil((scrolled - 1) / WORLD_WIDTH) - 1
        : Math.floor((scrolled + 1) / WORLD_WIDTH) + 1;
    map?.scrollTo({ left: world * WORLD_WIDTH, behavior: reducedMotion() ? 'instant' : 'smooth' });
  }

  function starsAt(maze: Maze): number {
    const best = bests.get(tableKey('snake', mazeTable(maze)));
    return (best && starsOf(scale, best.table, best)) ?? 0;
  }

  const centred: Attachment<HTMLElement> = (stop) => {
    const road = stop.closest('.map');
    const middle = (element: Element): number => {
      const { left, right } = element.getBoundingClientRect();
      return (left + right) / 2;
    };
    road?.scrollBy({ left: middle(stop) - middle(road) });
  };
</script>

{#snippet arrow(way: number, path: string, spent: boolean)}
  <!-- For a mouse alone: a finger drags the map, and arrow keys go from stop to stop. -->
  <button
    type="button"
    class="button quiet icon"
    style:visibility={spent ? 'hidden' : null}
    tabindex="-1"
    aria-label={t(way < 0 ? 'snake.mapBack' : 'snake.mapOn')}
    onclick={() => travel(way)}
  >
    <Icon {path} />
  </button>
{/snippet}

<div>
  <div class="heading">
    {@render caption()}
    {@render arrow(-1, BACK, scrolled < 1)}
    {@render arrow(1, FORWARD, scrolled + inView > WORLDS.length * WORLD_WIDTH - 2)}
  </div>
  <div
    class="map"
    bind:this={map}
    bind:clientWidth={inView}
    onscroll={() => (scrolled = map?.scrollLeft ?? 0)}
  >
    {#each WORLDS as { name: world, mazes }, worldAt (world)}
      <div
        class="world"
        style:width="{WORLD_WIDTH}px"
        role="group"
        aria-label={t(`snake.worlds.${world}`)}
      >
        <Scenery {world} />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={ROAD} />
        </svg>
        <p class="display">
          {t(`snake.worlds.${world}`)}
          <StarCount
            earned={mazes.reduce((sum, maze) => sum + starsAt(maze), 0)}
            most={MOST_STARS * mazes.length}
          />
        </p>
        {#each mazes as maze, at (maze)}
          {const [x, y] = $derived(place(at))}
          {const checked = $derived(sameMaze(maze, chosen))}
          {const count = $derived(starsAt(maze))}
          <label
            class={['option', { checked }]}
            style:left="{x}%"
            style:top="{y}%"
            {@attach checked && centred}
          >
            <input
              type="radio"
              {name}
              {checked}
              title={mazeTitle(maze.title)}
              onchange={() => onpick(maze)}
            />
            <span class="visually-hidden">{mazeTitle(maze.title)}</span>
            <MazePicture rows={maze.rows} bare />
            <b class="display" aria-hidden="true">{worldAt * MAZES_A_WORLD + at + 1}</b>
            {#if count > 0}<span class="stars"><Stars {count} /></span>{/if}
          </label>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .heading {
    display: flex;
    align-items: end;
  }

  button {
    display: none;
    margin-block: -12px -4px;
  }

  @media (hover: hover) {
    button {
      display: flex;
    }
  }

  .map {
    display: flex;
    overflow-x: auto;
    border-radius: var(--radius-large);
    scrollbar-width: thin;
  }

  .world {
    position: relative;
    flex: none;
    height: 210px;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  polyline {
    fill: none;
    stroke: #fff8e9;
    stroke-width: 9;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  p {
    position: sticky;
    left: 8px;
    display: flex;
    gap: 10px;
    width: max-content;
    margin: 8px;
    padding: 2px 12px;
    border-radius: 1em;
    background: var(--surface);
  }

  label {
    position: absolute;
    width: 58px;
    height: 58px;
    padding: 5px;
    box-shadow: 0 3px 0 #0004;
    translate: -50% -50%;
  }

  .checked {
    box-shadow: 0 0 0 4px var(--star);
    scale: 1.1;
  }

  b,
  .stars {
    position: absolute;
    border-radius: 10px;
    background: #4a3418;
    pointer-events: none;
  }

  b {
    inset: -8px auto auto -8px;
    min-width: 20px;
    padding: 0 4px;
    color: #fff;
    font-size: 12px;
    line-height: 20px;
  }

  .stars {
    bottom: -10px;
    left: 50%;
    display: flex;
    padding: 2px 3px;
    font-size: 13px;
    translate: -50%;
  }
</style>
