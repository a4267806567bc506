// What the engine tells a player. Pages import this file without the engine behind it.
import type { Move } from '../../rules/board';
import type { Colour, Point } from '../position';

/** `moves` counts the winner's own stones still to be played, the fifth in the row included. */
export type Reason =
  | { kind: 'wins' }
  | { kind: 'blocks-four' }
  | { kind: 'forced-win'; moves: number }
  | { kind: 'blocks-three' }
  | { kind: 'stops-forced-win' }
  | { kind: 'holds-longest'; moves: number }
  | { kind: 'makes-four' }
  | { kind: 'makes-three' }
  | { kind: 'builds' };

export interface Hint {
  point: Point;
  reason: Reason;
}

export interface ForcedWin {
  winner: Colour;
  /** The winner's own stones still to be played; 0 once the five stands. */
  moves: number;
}

/** One of the best moves in a position. */
export interface Line {
  /** The move, then the expected play of both sides. */
  moves: Point[];
  /** More is better for the side to move. */
  score: number;
  /** That the side to move wins, between 0 and 1. */
  chance: number;
  depth: number;
  forcedWin: ForcedWin | null;
}

/** A forced win, by what its first stone makes or else by how it goes on. */
export interface Attack {
  kind:
    | 'five'
    | 'open-four'
    | 'double-four'
    | 'trap'
    | 'four-three'
    | 'double-three'
    | 'fours'
    | 'threats';
  /** Play of both sides, starting with the attacker. */
  line: Point[];
}

export interface Fault {
  /**
   * `missed-win`: the player had a forced win and let it go. `losing-move`: the move gave the
   * opponent a forced win that another move avoids, and that is shorter than any it let go.
   * `mistake`: it gave away much of the advantage.
   */
  kind: 'missed-win' | 'losing-move' | 'mistake';
  /** Play of both sides from the position before the move, starting with the better move. */
  betterLine: Point[];
  /** The win that was missed, or the one that the move allowed. Null where none is proven. */
  attack: Attack | null;
}

/** How a position stands for the side to move. */
export interface Outlook {
  score: number;
  /** It starts with the best move. Where the score is proven, it runs to the five. */
  line: Move[];
}

export interface MoveReview {
  mover: Colour;
  before: Outlook;
  /** For the opponent. */
  after: Outlook;
  fault: Fault | null;
}
