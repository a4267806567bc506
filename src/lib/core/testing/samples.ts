import type { Random } from '../random';
import type { GameTypes } from '../rules';

/**
 * What each game gives the shared law tests and the golden replays. A game's `testing/samples.ts`
 * exports them as `samples`, and as `older`, by version, where older rules need their own.
 */
export interface Samples<T extends GameTypes = GameTypes> {
  /** Options for every mode, by a name fit for a file. */
  options: Record<string, T['options']>;
  /**
   * A quick, fair player: how many ticks it waits, and what it does then. Over a run it uses every
   * kind of action but giving up, and now and then tries one that the rules refuse.
   */
  next(state: T['state'], random: Random): { wait: number; action: T['action'] };
}
