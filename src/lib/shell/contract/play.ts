import type { Result } from '$lib/core/result';
import type { GameTypes, Outcome } from '$lib/core/rules';
import type { Run } from '$lib/core/run';

/**
 * `resuming` is the countdown before a real-time game moves again, or a `waitFor`; the board shows
 * during it. The shell hides a paused run's board, but a paused replay is there to be looked at.
 */
export type Status = 'playing' | 'paused' | 'resuming' | 'over';

/** A run as a game's view sees it, whether it is being played or watched. */
export interface Play<T extends GameTypes = GameTypes> {
  readonly run: Run<T>;
  /**
   * Reading this in a template, `$derived` or `$effect` subscribes to every change. The rules change
   * it in place, so derive numbers or fresh copies from it: the objects inside keep their identity.
   */
  readonly state: T['state'];
  /**
   * The same state, for the words and figures around a turn-based board. Its readers hear of a turn
   * one paint later, so that the board answers a tap without waiting for them to be laid out.
   */
  readonly settled: T['state'];
  /** Reactive. */
  readonly status: Status;
  /** Reactive. The number that `Countdown` shows while the status is `resuming`. */
  readonly countdown: number;
  /** Reactive. */
  readonly outcome: Outcome | null;
  /** True in a replay, where the view only shows: it takes no input and hides its controls. */
  readonly watching: boolean;
  /**
   * Brings the clock up to `time` (an input event's `timeStamp`; now by default), then acts. Gives
   * null, and does nothing, unless the run is being played.
   */
  act(action: T['action'], time?: number): Result<T['event'][], T['refusal']> | null;
  /** Stops the clock until something that the player needs has loaded, and pauses if it fails. */
  waitFor(loading: Promise<unknown>): void;
  /** Hears what happens, but nothing of a resumed run's past or of a jump in a replay. */
  onEvent(listener: (event: T['event']) => void): () => void;
  /**
   * Called once a display frame while a real-time game moves, and once after any other change to
   * it. `fraction` is how far the clock is into the next tick, from 0 to 1.
   */
  onFrame(listener: (fraction: number) => void): () => void;
}
