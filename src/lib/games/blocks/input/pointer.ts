import type { Attachment } from 'svelte/attachments';
import { PRESSES, type Control, type Controls, type Send } from './controls';
import { Stroke, type Point } from './stroke';

/** Makes a button act as a key does: on the way down, for as long as it is held, under any finger. */
export function asKey(controls: Controls, control: Control): Attachment<HTMLElement> {
  return (button) => {
    button.onpointerdown = ({ pointerId, timeStamp }) => {
      button.setPointerCapture(pointerId);
      controls.press(`pointer ${pointerId}`, control, timeStamp);
    };
    button.onpointerup = button.onpointercancel = ({ pointerId, timeStamp }) =>
      controls.release(`pointer ${pointerId}`, timeStamp);
    // Taking the focus would turn the next Enter into a press of this button.
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = ({ detail }) => {
      // A keyboard or a screen reader clicks without any pointer.
      if (detail > 0) return;
      controls.press('click', control);
      controls.release('click');
    };
  };
}

/** Below this, a thumb could not stop on the column that it wants. */
const LEAST_STEP = 20;

const pointOf = (event: PointerEvent): Point => ({
  x: event.clientX,
  y: event.clientY,
  time: event.timeStamp,
});

/**
 * Reads gestures on an element. Each finger has its own, so one can turn while another drags.
 * `cell` gives a cell's size on screen, and `piece` a number that changes when the falling piece does.
 */
export function readGestures(
  send: Send,
  cell: () => number,
  piece: () => number,
): Attachment<HTMLElement> {
  return (surface) => {
    const strokes = new Map<number, Stroke>();
    surface.onpointerdown = (event) => {
      if (event.target instanceof Element && event.target.closest('button')) return;
      surface.setPointerCapture(event.pointerId);
      const stroke = new Stroke(pointOf(event), Math.max(LEAST_STEP, cell()), piece());
      strokes.set(event.pointerId, stroke);
    };
    surface.onpointermove = (event) => {
      const actions = strokes.get(event.pointerId)?.move(pointOf(event), piece());
      actions?.forEach((action) => send(action, event.timeStamp));
    };
    surface.onpointerup = (event) => {
      const { left, width } = surface.getBoundingClientRect();
      const leftward = event.button === 2 || event.clientX < left + width / 3;
      const tap = leftward ? PRESSES.turnLeft : PRESSES.turnRight;
      const actions = strokes.get(event.pointerId)?.end(pointOf(event), piece(), tap);
      strokes.delete(event.pointerId);
      actions?.forEach((action) => send(action, event.timeStamp));
    };
    surface.onpointercancel = (event) => strokes.delete(event.pointerId);
    // Without a first touch, the other handlers have nothing to follow.
    return () => (surface.onpointerdown = null);
  };
}
