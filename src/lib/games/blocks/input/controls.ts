import { TICKS_PER_SECOND } from '$lib/core/rules';
import type { Action } from '../rules/actions';

/** What a key, a gamepad button or an on-screen button can do, and the action of pressing it. */
export const PRESSES = {
  left: { type: 'press', direction: 'left' },
  right: { type: 'press', direction: 'right' },
  down: { type: 'press', direction: 'down' },
  drop: { type: 'drop' },
  turnRight: { type: 'turn', turn: 1 },
  turnLeft: { type: 'turn', turn: 3 },
  turnHalf: { type: 'turn', turn: 2 },
  hold: { type: 'hold' },
} as const satisfies Record<string, Action>;
export type Control = keyof typeof PRESSES;

export type Send = (action: Action, time?: number) => unknown;

/** Turns the presses of any number of keys, buttons and fingers into one stream of actions. */
export class Controls {
  readonly #send: Send;
  /** What each key, button or finger is holding down, oldest first. */
  readonly #held = new Map<string, Control>();
  #sidePressedAt = 0;

  constructor(send: Send) {
    this.#send = send;
  }

  press(source: string, control: Control, time?: number): void {
    this.release(source, time);
    this.#held.set(source, control);
    if (control === 'left' || control === 'right') this.#sidePressedAt = time ?? performance.now();
    this.#send(PRESSES[control], time);
  }

  release(source: string, time?: number): void {
    const control = this.#held.get(source);
    this.#held.delete(source);
    if (!control || [...this.#held.values()].includes(control)) return;
    const press = PRESSES[control];
    if (press.type === 'press') this.#send({ type: 'release', direction: press.direction }, time);
  }

  /** For when focus is lost, since the releases will then never arrive. */
  releaseAll(time?: number): void {
    this.#held.clear();
    this.#send({ type: 'releaseKeys' }, time);
  }

  /**
   * Presses again the directions that are held through a countdown, when the rules hear nothing. A
   * side that has been down for the repeat's `delay`, in ticks, need not wait it out again.
   */
  resume(delay: number, now = performance.now()): void {
    for (const control of this.#held.values()) {
      if (PRESSES[control].type === 'press') this.#send(PRESSES[control]);
    }
    if ((now - this.#sidePressedAt) * TICKS_PER_SECOND >= delay * 1000) {
      this.#send({ type: 'charge' });
    }
  }
}
