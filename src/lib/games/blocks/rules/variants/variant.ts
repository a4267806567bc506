import type { Award } from '../scoring';
import type { Event, State } from '../state';
import type { Fault } from '../technique';

/** What a mode adds to the plain game. Each hook changes the state in place. */
export interface Variant {
  /** Prepares the field, before the first piece enters. */
  setUp?(state: State): void;
  /** Whether the piece that is about to lock goes back to the top instead. */
  sendsBack?(state: State, fault: Fault | null): boolean;
  beforeLock?(state: State): void;
  /** After the full rows have gone, and before the next piece enters. */
  afterLock?(state: State, award: Award, events: Event[]): void;
  /** The lines that count toward the goal, where not all do. */
  linesDone?(state: State): number;
  /** Clears the way for a piece, where the top does not end the run. */
  makeRoom?(state: State, events: Event[]): void;
}
