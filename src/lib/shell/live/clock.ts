import { TICKS_PER_SECOND } from '$lib/core/rules';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Keeps a time that is exactly on a tick from rounding down to the tick before. */
const ROUNDING = 1e-6;

/** Turns real time into whole ticks. What it counts depends on time alone, never on frame rate. */
export class Clock {
  #startTime: number;
  #taken = 0;
  readonly #mostAtOnce: number;

  /** Time beyond `mostAtOnce` ticks in one step is dropped, so a stall does not kill the player. */
  constructor(now: number, mostAtOnce = Infinity) {
    this.#startTime = now;
    this.#mostAtOnce = mostAtOnce;
  }

  #pending(time: number): number {
    return (time - this.#startTime) / TICK_MS - this.#taken;
  }

  /** The whole ticks that have passed by `time` and were not taken before. */
  take(time: number): number {
    const due = Math.max(0, Math.floor(this.#pending(time) + ROUNDING));
    const ticks = Math.min(due, this.#mostAtOnce);
    this.#startTime += (due - ticks) * TICK_MS;
    this.#taken += ticks;
    return ticks;
  }

  /** How far `time` is into the next tick, from 0 to 1. */
  fraction(time: number): number {
    return Math.min(1, Math.max(0, this.#pending(time)));
  }

  millisecondsUntil(ticks: number, now: number): number {
    return Math.ceil((ticks - this.#pending(now)) * TICK_MS);
  }
}
