import type { Board } from '../board/board';
import type { Cell, Side } from '../board/grid';
import { PROVEN } from '../eval/score';

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

export const MISSING = -1;

// An entry's four integers.
const CHECK = 0;
const SCORE_AND_MOVE = 1;
const DEPTH_AGE_AND_BOUND = 2;
const ESTIMATE = 3;

/** A transposition table of fixed size, in pairs of entries that share a cache line. */
export class TranspositionTable {
  private readonly entries: Int32Array;
  private readonly mask: number;
  private age = 0;

  constructor(
    private readonly board: Board,
    bits: number,
  ) {
    this.entries = new Int32Array(4 << bits);
    this.mask = (4 << bits) - 8;
  }

  clear(): void {
    this.entries.fill(0);
  }

  /** Entries of earlier searches stay usable, but are the first to be replaced. */
  beginSearch(): void {
    this.age = (this.age + 1) & 63;
  }

  find(side: Side): number {
    const pair = this.board.key() & this.mask;
    const check = this.checkFor(side);
    if (this.entries[pair + CHECK] === check) return pair;
    return this.entries[pair + 4 + CHECK] === check ? pair + 4 : MISSING;
  }

  move(entry: number): Cell {
    return this.entries[entry + SCORE_AND_MOVE] & 1023;
  }

  score(entry: number, ply: number): number {
    return shiftProof(this.entries[entry + SCORE_AND_MOVE] >> 10, -ply);
  }

  depth(entry: number): number {
    return this.entries[entry + DEPTH_AGE_AND_BOUND] >> 8;
  }

  bound(entry: number): number {
    return this.entries[entry + DEPTH_AGE_AND_BOUND] & EXACT;
  }

  estimate(entry: number): number {
    return this.entries[entry + ESTIMATE];
  }

  // prettier-ignore
  store(
    side: Side, ply: number, depth: number, bound: number, score: number, move: Cell, estimate: number,
  ): void {
    const { entries } = this;
    let entry = this.find(side);
    if (entry === MISSING) {
      const pair = this.board.key() & this.mask;
      entry = this.worth(pair) <= this.worth(pair + 4) ? pair : pair + 4;
    }
    entries[entry + CHECK] = this.checkFor(side);
    entries[entry + SCORE_AND_MOVE] = (shiftProof(score, ply) << 10) | move;
    entries[entry + DEPTH_AGE_AND_BOUND] = (depth << 8) | (this.age << 2) | bound;
    entries[entry + ESTIMATE] = estimate;
  }

  /** Never 0, which marks an unused entry. */
  private checkFor(side: Side): number {
    return ~(this.board.check(this.board.height) ^ side);
  }

  private worth(entry: number): number {
    const word = this.entries[entry + DEPTH_AGE_AND_BOUND];
    return (word >> 8) - ((this.age - (word >> 2)) & 63) * 64;
  }
}

/** The search counts a proof's plies from its root; the table counts them from the position. */
function shiftProof(score: number, plies: number): number {
  return score >= PROVEN ? score + plies : score <= -PROVEN ? score - plies : score;
}
