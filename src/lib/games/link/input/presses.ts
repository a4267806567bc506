import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

const LONG_PRESS_MS = 450;

interface Presses {
  /** `byPointer` is false for a key or a screen reader. */
  onpress(value: number, byPointer: boolean): void;
  /** A long press or a right click. */
  onhold(value: number): void;
}

function valueOf({ target }: Event): number {
  return target instanceof HTMLButtonElement && !target.disabled ? Number(target.value) : 0;
}

/**
 * Hears the buttons inside an element, by their values, which are above 0. A press counts as the
 * finger lands: clicks come later, and not at all when two thumbs overlap.
 */
export function presses({ onpress, onhold }: Presses): Attachment<HTMLElement> {
  return (element) => {
    let pointerDown = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const release = (): void => clearTimeout(timer);

    const stops = [
      on(element, 'pointerdown', (event) => {
        release();
        const value = valueOf(event);
        pointerDown = value > 0;
        if (!value) return;
        if (event.button === 2 || event.ctrlKey) onhold(value);
        else if (event.button === 0) {
          timer = setTimeout(() => onhold(value), LONG_PRESS_MS);
          onpress(value, true);
        }
      }),
      // The press has counted, so the mouse events that would imitate this touch are wasted work.
      on(element, 'touchstart', (event) => {
        if (!pointerDown || !event.cancelable) return;
        event.preventDefault();
        pointerDown = false;
      }),
      on(element, 'click', (event) => {
        const value = valueOf(event);
        if (value && !pointerDown) onpress(value, false);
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
