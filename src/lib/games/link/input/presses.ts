import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { EMPTY, type Tile } from '../rules/board';
import type { Selection } from './selection.svelte';

const LONG_PRESS_MS = 450;

function tileOf({ target }: Event): Tile | typeof EMPTY {
  return target instanceof HTMLButtonElement && !target.disabled ? Number(target.value) : EMPTY;
}

/**
 * Picks the tiles inside an element; a long press or a right click lights their kind. A press counts
 * as the finger lands: clicks come later, and not at all when two thumbs overlap.
 */
export function presses(selection: Selection): Attachment<HTMLElement> {
  return (element) => {
    let pointerDown = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const release = (): void => clearTimeout(timer);

    const stops = [
      on(element, 'pointerdown', (event) => {
        release();
        const tile = tileOf(event);
        pointerDown = tile !== EMPTY;
        if (!tile) return;
        if (event.button === 2 || event.ctrlKey) selection.toggleLight(tile);
        else if (event.button === 0) {
          timer = setTimeout(() => selection.toggleLight(tile), LONG_PRESS_MS);
          selection.pick(tile);
        }
      }),
      // The press has counted, so the mouse events that would imitate this touch are wasted work.
      on(element, 'touchstart', (event) => {
        if (!pointerDown || !event.cancelable) return;
        event.preventDefault();
        pointerDown = false;
      }),
      // A click that no pointer began is from a key or a screen reader.
      on(element, 'click', (event) => {
        const tile = tileOf(event);
        if (tile && !pointerDown) selection.pick(tile);
        pointerDown = false;
      }),
      on(element, 'keydown', () => (pointerDown = false)),
      on(element, 'contextmenu', (event) => event.preventDefault()),
      on(window, 'pointerup', release),
      on(window, 'pointercancel', release),
      release,
    ];
    return () => stops.forEach((stop) => stop());
  };
}
