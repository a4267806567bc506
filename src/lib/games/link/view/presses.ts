import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

const LONG_PRESS_MS = 450;

interface Presses {
  /** `byPointer` is false for a key or a screen reader. */
  onpress(button: HTMLButtonElement, byPointer: boolean): void;
  /** A long press or a right click. */
  onhold(button: HTMLButtonElement): void;
}

function buttonOf({ target }: Event): HTMLButtonElement | undefined {
  return target instanceof HTMLButtonElement && !target.disabled ? target : undefined;
}

/**
 * Hears the buttons inside an element. A press counts as the finger lands: clicks come later, and
 * not at all when two thumbs overlap.
 */
export function presses({ onpress, onhold }: Presses): Attachment<HTMLElement> {
  return (element) => {
    let pointerDown = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const release = (): void => clearTimeout(timer);

    const stops = [
      on(element, 'pointerdown', (event) => {
        release();
        const button = buttonOf(event);
        pointerDown = button !== undefined;
        if (!button) return;
        if (event.button === 2 || event.ctrlKey) onhold(button);
        else if (event.button === 0) {
          timer = setTimeout(() => onhold(button), LONG_PRESS_MS);
          onpress(button, true);
        }
      }),
      on(element, 'click', (event) => {
        const button = buttonOf(event);
        if (button && !pointerDown) onpress(button, false);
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
