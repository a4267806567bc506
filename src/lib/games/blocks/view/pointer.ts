import type { HTMLAttributes } from 'svelte/elements';
import { PRESSES, type Control, type Controls, type Send } from './controls';
import { Stroke, type Point } from './stroke';

type Handlers = HTMLAttributes<HTMLElement>;

/** Makes a button act as a key does: on the way down, for as long as it is held, under any finger. */
export function buttonHandlers(controls: Controls, control: Control): Handlers {
  const release = (event: PointerEvent): void =>
    controls.release(`pointer ${event.pointerId}`, event.timeStamp);
  return {
    onpointerdown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      controls.press(`pointer ${event.pointerId}`, control, event.timeStamp);
    },
    onpointerup: release,
    onpointercancel: release,
    // Taking the focus would turn the next Enter into a press of this button.
    onmousedown: (event) => event.preventDefault(),
    onclick(event) {
      // A keyboard or a screen reader clicks without any pointer.
      if (event.detail > 0) return;
      controls.press('click', control);
      controls.release('click');
    },
  };
}

export interface Surface {
  send: Send;
  /** The size of a cell on screen. */
  cell(): number;
  /** A number that changes when the falling piece does. */
  piece(): number;
}

/** Below this, a thumb could not stop on the column that it wants. */
const LEAST_STEP = 20;

const pointOf = (event: PointerEvent): Point => ({
  x: event.clientX,
  y: event.clientY,
  time: event.timeStamp,
});

/** Reads gestures on an element. Each finger has its own, so one can turn while another drags. */
export function gestureHandlers({ send, cell, piece }: Surface): Handlers {
  const strokes = new Map<number, Stroke>();
  return {
    onpointerdown(event) {
      if (event.target instanceof Element && event.target.closest('button')) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      strokes.set(
        event.pointerId,
        new Stroke(pointOf(event), Math.max(LEAST_STEP, cell()), piece()),
      );
    },
    onpointermove(event) {
      const actions = strokes.get(event.pointerId)?.move(pointOf(event), piece());
      actions?.forEach((action) => send(action, event.timeStamp));
    },
    onpointerup(event) {
      const leftward = event.button === 2 || event.clientX < innerWidth / 3;
      const tap = leftward ? PRESSES.turnLeft : PRESSES.turnRight;
      const actions = strokes.get(event.pointerId)?.end(pointOf(event), piece(), tap);
      strokes.delete(event.pointerId);
      actions?.forEach((action) => send(action, event.timeStamp));
    },
    onpointercancel: (event) => strokes.delete(event.pointerId),
  };
}
