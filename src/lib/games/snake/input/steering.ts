import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { onGamepad } from '$lib/platform/gamepad';
import { isShortcut } from '$lib/platform/input';
import { DIRECTIONS, type Direction, type Point } from '../rules/board';
import { Swipe } from './swipe';

/** Hears a direction on the screen, the time of the event that gave it, and whose it is in a duel. */
export type OnTurn = (onScreen: Direction, time?: number, player?: number) => void;

// Each in the order of `DIRECTIONS`. WASD is a shape rather than four letters, so it goes by place
// on the keyboard, and holds in Cyrillic, on AZERTY and under an input method.
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const WASD = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];
const GAMEPAD = ['up', 'right', 'down', 'left'];

export function keyDirection(event: KeyboardEvent): Direction | undefined {
  if (isShortcut(event)) return undefined;
  return DIRECTIONS.find((way) => event.key === ARROWS[way] || event.code === WASD[way]);
}

interface Steering {
  onturn: OnTurn;
  /** Hears a finger that lifts without having swiped. */
  ontap: (onPage: Point) => void;
  /** In a duel, whose half a swipe begins in. */
  playerAt?: (onPage: Point) => number;
}

/** Turns by keys, gamepads, and swipes that begin anywhere on an element but its controls. */
export function steering({ onturn, ontap, playerAt }: Steering): Attachment<HTMLElement> {
  return (element) => {
    const fingers = new Map<number, { swipe: Swipe; player?: number; hasSwiped?: boolean }>();
    const lift = (event: PointerEvent): boolean => fingers.delete(event.pointerId);
    const stops = [
      on(window, 'keydown', (event) => {
        const direction = keyDirection(event);
        if (direction === undefined) return;
        event.preventDefault();
        // The repeats of a held key must not undo a turn made since by a swipe or the pad.
        if (!event.repeat) onturn(direction, event.timeStamp, ARROWS.includes(event.key) ? 1 : 0);
      }),
      ...(playerAt ? [0, 1] : [undefined]).map((player) =>
        onGamepad((button, down) => {
          if (down && GAMEPAD.includes(button))
            onturn(DIRECTIONS[GAMEPAD.indexOf(button)], undefined, player);
        }, player),
      ),
      on(element, 'pointerdown', ({ target, pointerId, x, y }) => {
        if (target instanceof Element && target.closest('a, button')) return;
        element.setPointerCapture(pointerId);
        fingers.set(pointerId, { swipe: new Swipe({ x, y }), player: playerAt?.({ x, y }) });
      }),
      on(element, 'pointermove', ({ pointerId, x, y, timeStamp }) => {
        const finger = fingers.get(pointerId);
        const direction = finger?.swipe.move({ x, y }, timeStamp) ?? null;
        if (!finger || direction === null) return;
        finger.hasSwiped = true;
        onturn(direction, timeStamp, finger.player);
      }),
      on(element, 'pointerup', (event) => {
        const finger = fingers.get(event.pointerId);
        if (finger && !finger.hasSwiped) ontap(event);
        lift(event);
      }),
      on(element, 'pointercancel', lift),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
