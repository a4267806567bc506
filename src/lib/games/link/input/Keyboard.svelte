<!-- @component Gives the keyboard to the board inside it: a cursor among its tiles, and the focus. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { afterPaint } from '$lib/platform/after-paint';
  import { isShortcut, keyOf, touchScreen } from '$lib/platform/input';
  import { offerFocus } from '$lib/ui/overlays/focus';
  import { readingOrder, type Spot } from '../board/fit';
  import type { Board, Cell } from '../rules/board';
  import { ARROWS, nearest, step } from './cursor';
  import type { Selection } from './selection.svelte';

  interface Props {
    board: Board;
    turned: boolean;
    selection: Selection;
    enabled: boolean;
    children: Snippet<[cursor: Cell | undefined]>;
  }

  let { board, turned, selection, enabled, children }: Props = $props();
  let group: HTMLElement | null;
  /** The cursor is on the nearest tile to this, so it outlives the tile that it was on. */
  let place: Spot = $state.raw({ x: 0, y: 0 });

  const contents = $derived(`${turned} ${board.cells.join()}`);
  const tiles = $derived.by(() => {
    void contents;
    return untrack(() => readingOrder(board, turned));
  });
  const cursor = $derived(nearest(tiles, place));

  function cursorButton(): HTMLElement | null | undefined {
    return cursor && group?.querySelector(`[value="${board.cells[cursor.cell]}"]`);
  }

  function onfocusin({ target }: FocusEvent): void {
    if (!(target instanceof HTMLButtonElement)) return;
    place = tiles.find(({ cell }) => board.cells[cell] === Number(target.value)) ?? place;
  }

  /** At once, since the tile that had the focus may have gone, and the next key is on its way. */
  async function onclick(): Promise<void> {
    await tick();
    if (group && enabled) offerFocus(cursorButton());
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!enabled || !cursor || isShortcut(event)) return;
    const arrow = ARROWS[event.key];
    if (keyOf(event) === 'f') selection.toggleLight(board.cells[cursor.cell]);
    // A held Enter would select and deselect, or spend shuffles, without end.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (!arrow && (event.key !== 'Enter' || event.target !== document.body)) return;
    event.preventDefault();
    if (arrow && group?.contains(document.activeElement)) place = step(tiles, cursor, arrow);
    cursorButton()?.focus({ preventScroll: true });
  }

  // So that a screen reader names a tile at once. Under a finger, the ring would look like a pick.
  $effect(() => {
    if (enabled && cursor && !touchScreen.current)
      return afterPaint(() => offerFocus(cursorButton()));
  });
</script>

<svelte:window {onkeydown} />

<div role="presentation" bind:this={group} {onfocusin} {onclick}>
  {@render children(cursor?.cell)}
</div>
