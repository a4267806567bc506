<!-- @component The board for keyboards and screen readers: an unseen grid with a cell on each point. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '$lib/i18n';
  import { isShortcut } from '$lib/platform/input';
  import type { Point } from '../rules/board';
  import { lastStone, type Game } from '../rules/game';
  import { pointName } from '../rules/notation';
  import { boardWidth, centrePoint, GAP, MARGIN, pointAfterKey } from '../board/geometry';

  interface Props {
    game: Game;
    forbidden: Point[];
    /** Takes the focus at first, and again whenever an arrow key is pressed outside it. */
    takesKeys: boolean;
    /** The id of what a screen reader should say on coming to the board. */
    describedBy?: string;
    onpoint: (point: Point) => void;
  }

  let { game, forbidden, takesKeys, describedBy, onpoint }: Props = $props();

  const size = $derived(game.size);
  let cursor = $derived(centrePoint(size));
  let grid: HTMLElement;
  let keyPressed = $state(false);

  const names = $derived(Array.from({ length: size * size }, (_, point) => pointName(size, point)));
  // Plain strings, so that a move wakes only the cells whose words change.
  const labels = $derived.by(() => {
    const labels = [...names];
    const last = lastStone(game);
    game.stones.forEach(
      (stone, point) => stone && (labels[point] += `, ${t(`gomoku.colours.${stone}`)}`),
    );
    if (last !== null) labels[last] += `, ${t('gomoku.lastMove')}`;
    for (const point of forbidden) labels[point] += `, ${t('gomoku.forbidden')}`;
    return labels;
  });

  const cells = (): HTMLElement[] => [...grid.querySelectorAll<HTMLElement>('[role=gridcell]')];
  const pointOf = ({ target }: Event): Point => cells().findIndex((cell) => cell === target);
  const focus = (point: Point): void => cells()[point].focus();

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    keyPressed = true;
    const inside = target instanceof Node && grid.contains(target);
    // A group of radio buttons needs its arrow keys.
    const isFree = key.startsWith('Arrow') && !(target instanceof HTMLInputElement);
    if (isShortcut(event) || !(inside || (takesKeys && isFree))) return;
    const next = pointAfterKey(size, cursor, key);
    if (next !== null) focus(next);
    else if (key !== 'Enter' && key !== ' ') return;
    else if (!event.repeat) onpoint(cursor);
    event.preventDefault();
  }

  /** Screen readers press a cell with a click that no pointer made. */
  function onclick(event: MouseEvent): void {
    const point = event.detail === 0 ? pointOf(event) : -1;
    if (point >= 0) onpoint(point);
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

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the window hears the keys, and the cells take the focus) -->
<div
  role="grid"
  class={{ keyPressed }}
  aria-label={t('gomoku.board')}
  aria-describedby={describedBy}
  style:inset="{((MARGIN - GAP / 2) / boardWidth(size)) * 100}%"
  bind:this={grid}
  {onclick}
  {onmousedown}
  onfocusin={(event) => (cursor = pointOf(event))}
>
  {#each { length: size }, row}
    <div role="row">
      {#each labels.slice(row * size, (row + 1) * size) as label, column (column)}
        <div
          role="gridcell"
          tabindex={row * size + column === cursor ? 0 : -1}
          aria-label={label}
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
    contain: size layout;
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

  /* A page that has just loaded shows its focus, which on a phone would look like a hint. */
  @media (pointer: coarse) {
    [role='grid']:not(.keyPressed) [role='gridcell']:focus-visible {
      outline: none;
      box-shadow: none;
    }
  }
</style>
