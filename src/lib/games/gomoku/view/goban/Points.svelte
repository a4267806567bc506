<!-- @component The board for keyboards and screen readers: an unseen grid with a cell on each point. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Point } from '../../rules/board';
  import type { Game } from '../../rules/game';
  import { pointName } from '../../rules/notation';
  import { t } from '../words';
  import { boardWidth, centrePoint, GAP, MARGIN, pointAfterKey } from './geometry';

  interface Props {
    game: Game;
    forbidden: Point[];
    /** Takes the focus at first, and again whenever an arrow key is pressed outside it. */
    takesKeys: boolean;
    onpoint: (point: Point) => void;
  }

  let { game, forbidden, takesKeys, onpoint }: Props = $props();

  const size = $derived(game.size);
  let cursor = $derived(centrePoint(size));
  let grid: HTMLElement | undefined = $state();

  function label(point: Point): string {
    const stone = game.stones[point];
    const facts = [
      stone && t.colours[stone],
      point === game.moves.at(-1) && t.lastMove,
      forbidden.includes(point) && t.forbidden,
    ];
    return [pointName(size, point), ...facts.filter(Boolean)].join(', ');
  }

  function focus(point: Point): void {
    grid?.children[Math.floor(point / size)].querySelectorAll('div')[point % size].focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const inside = target instanceof Node && grid?.contains(target);
    if (ctrlKey || metaKey || altKey || !(inside || (takesKeys && key.startsWith('Arrow')))) return;
    const next = pointAfterKey(size, cursor, key);
    if (next !== null) focus(next);
    else if (key !== 'Enter' && key !== ' ') return;
    else if (!event.repeat) onpoint(cursor);
    event.preventDefault();
  }

  /** Screen readers press a cell with a click that no pointer made. */
  function onclick(event: MouseEvent, point: Point): void {
    if (event.detail === 0) onpoint(point);
  }

  /** Where the arrow keys have another job, a click on the board must not take them from it. */
  function onmousedown(event: MouseEvent): void {
    if (!takesKeys) event.preventDefault();
  }

  onMount(() => {
    if (takesKeys) focus(cursor);
  });
</script>

<svelte:window {onkeydown} />

<div
  role="grid"
  aria-label={t.board}
  style:inset="{((MARGIN - GAP / 2) / boardWidth(size)) * 100}%"
  bind:this={grid}
>
  {#each { length: size }, row}
    <div role="row">
      {#each { length: size }, column}
        {const point = $derived(row * size + column)}
        <!-- svelte-ignore a11y_click_events_have_key_events (the window hears the keys for every cell) -->
        <div
          role="gridcell"
          tabindex={point === cursor ? 0 : -1}
          aria-label={label(point)}
          {onmousedown}
          onfocus={() => (cursor = point)}
          onclick={(event) => onclick(event, point)}
        ></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    position: absolute;
    display: grid;
    grid-auto-rows: 1fr;
  }

  [role='row'] {
    display: flex;
  }

  [role='gridcell'] {
    flex: 1;
    border-radius: 22%;
  }

  [role='gridcell']:focus-visible {
    outline: 3px solid #0a3fb5;
    outline-offset: 0;
    box-shadow: inset 0 0 0 1.5px #fff;
  }
</style>
