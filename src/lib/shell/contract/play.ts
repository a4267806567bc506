import type { Result } from '$lib/core/result';
import type { GameTypes, Outcome } from '$lib/core/rules';
import type { Run } from '$lib/core/run';

/**
 * `countdown` comes before a real-time game moves, and `loading` is a `waitFor`; the board shows
 * during both. The shell hides a paused run's board, but a paused replay is there to be looked at.
 */
export type Phase =
  | { is: 'loading' }
  | { is: 'countdown'; left: number }
  | { is: 'playing' }
  | { is: 'paused' }
  | { is: 'over'; outcome: Outcome };

/** A run as a game's view sees it, whether it is being played or watched. */
export interface Play<T extends GameTypes = GameTypes> {
  /** Reactive in its names alone, which the result may change. */
  readonly run: Run<T>;
  /**
   * Reading this in a template, `$derived` or `$effect` subscribes to every change. The rules change
   * it in place, so derive numbers or fresh copies from it: the objects inside keep their identity.
   * A run under older rules is shown as the newest would have it.
   */
  readonly state: T['state'];
  /** Reactive. */
  readonly phase: Phase;
  /** Reactive. Null until the phase is `over`. */
  readonly outcome: Outcome | null;
  /** True in a replay, where the view only shows: it takes no input and hides its controls. */
  readonly watching: boolean;
  /**
   * Brings the clock up to `time` (an input event's `timeStamp`; now by default), then acts. Gives
   * null, and does nothing, unless the run is being played and its rules know the action.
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
