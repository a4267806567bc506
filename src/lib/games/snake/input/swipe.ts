import { DOWN, LEFT, RIGHT, UP, type Direction, type Point } from '../rules/board';

/** CSS pixels of travel that make a swipe. */
const REACH = 16;
/** Travel must favour one axis this much, so that a slanting finger does not zigzag. */
const BIAS = 1.3;
/** A finger that has rested this long may swipe the same way again. */
const REST_MS = 250;

/** Reads one finger's path as turns: each as soon as it is clear, and any number without lifting. */
export class Swipe {
  #anchor: Point;
  #last: Direction | null = null;
  #lastTime = 0;

  constructor(start: Point) {
    this.#anchor = start;
  }

  move(to: Point, time: number): Direction | null {
    const [dx, dy] = [to.x - this.#anchor.x, to.y - this.#anchor.y];
    const [most, least] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
    const direction = Math.abs(dx) === most ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP;
    const continues = direction === this.#last && time - this.#lastTime < REST_MS;
    const clear = most >= BIAS * least || (most >= 2 * REACH && this.#last === null);
    // The anchor keeps close behind a finger that carries on, so the next bend needs no more travel.
    if (continues ? most < REACH / 4 : most < REACH || !clear) {
      if (most >= 2 * REACH) this.#anchor = to;
      return null;
    }
    this.#anchor = to;
    this.#last = direction;
    this.#lastTime = time;
    return continues ? null : direction;
  }
}
