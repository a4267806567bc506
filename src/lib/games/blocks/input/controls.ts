import { TICKS_PER_SECOND } from '$lib/core/rules';
import type { GamepadButton, GamepadListener } from '$lib/platform/gamepad';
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
  undo: { type: 'undo' },
  redo: { type: 'redo' },
} as const satisfies Record<string, Action>;
export type Control = keyof typeof PRESSES;

const GAMEPAD: Partial<Record<GamepadButton, Control>> = {
  left: 'left',
  right: 'right',
  down: 'down',
  up: 'drop',
  a: 'turnLeft',
  x: 'turnLeft',
  b: 'turnRight',
  y: 'turnHalf',
  leftBumper: 'hold',
  rightBumper: 'hold',
  leftTrigger: 'hold',
  rightTrigger: 'hold',
  select: 'undo',
};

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

  readonly onGamepad: GamepadListener = (button, down, recent) => {
    const control = GAMEPAD[button];
    // A thumb that holds a side often brushes up as well, and a hard drop cannot be taken back.
    const brushed = button === 'up' && (recent.has('left') || recent.has('right'));
    if (control && down && !brushed) this.press(`gamepad ${button}`, control);
    else this.release(`gamepad ${button}`);
  };

  /** For when focus is lost, since the releases will then never arrive. */
  releaseAll(): void {
    this.#held.clear();
    this.#send({ type: 'releaseKeys' });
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
