import type { Action } from '../rules/actions';

/** Where a finger or the mouse is, in CSS pixels, and when, in milliseconds. */
export interface Point {
  x: number;
  y: number;
  time: number;
}

const TAP = { distance: 10, time: 400 };
/** A flick covers this distance in the last moments before the finger lifts. */
const FLICK = { distance: 32, time: 90 };

/**
 * One touch from start to finish: drag to move cell by cell, tap to turn, flick down to drop and
 * flick up to hold. `piece` is any number that changes when the falling piece does.
 */
export class Stroke {
  readonly #start: Point;
  readonly #cell: number;
  /** Where the finger was at the last step. */
  #anchor: { x: number; y: number };
  #recent: Point[];
  #dragged = false;
  /** The piece that this stroke is about. Lowering it must not carry on into the next one. */
  #piece: number;

  constructor(start: Point, cell: number, piece: number) {
    this.#start = start;
    this.#anchor = start;
    this.#recent = [start];
    this.#cell = cell;
    this.#piece = piece;
  }

  move(to: Point, piece: number): Action[] {
    // A busy phone reports few moves, so the one before is kept however old it is.
    const isRecent = ({ time }: Point): boolean => to.time - time <= FLICK.time;
    this.#recent = [...this.#recent.slice(0, -1).filter(isRecent), ...this.#recent.slice(-1), to];
    this.#dragged ||= Math.hypot(to.x - this.#start.x, to.y - this.#start.y) > TAP.distance;

    const across = to.x - this.#anchor.x;
    const down = to.y - this.#anchor.y;
    const sideways = Math.abs(across) > Math.abs(down);
    const cells = Math.trunc((sideways ? across : down) / this.#cell);
    if (cells === 0) return [];

    // A step forgets the drift along the other axis, so a slanted flick stays in its column.
    if (sideways) {
      this.#anchor = { x: this.#anchor.x + cells * this.#cell, y: to.y };
      this.#piece = piece;
      const direction = cells < 0 ? 'left' : 'right';
      return Array<Action>(Math.abs(cells)).fill({ type: 'step', direction });
    }
    this.#anchor = { x: to.x, y: this.#anchor.y + cells * this.#cell };
    if (cells < 0 || piece !== this.#piece) return [];
    return Array<Action>(cells).fill({ type: 'step', direction: 'down' });
  }

  /** `tap` is what a tap here would do. */
  end(at: Point, piece: number, tap: Action): Action[] {
    const [from] = this.#recent;
    const steps = this.move(at, piece);
    if (piece !== this.#piece) return steps;
    if (!this.#dragged) return at.time - this.#start.time <= TAP.time ? [tap] : [];

    const down = at.y - from.y;
    const speed = Math.abs(down) / Math.max(FLICK.time, at.time - from.time);
    const flicked =
      speed >= FLICK.distance / FLICK.time && Math.abs(down) > Math.abs(at.x - from.x);
    return flicked ? [...steps, { type: down > 0 ? 'drop' : 'hold' }] : steps;
  }
}
