import { CELLS, type Cell, type Side } from '../board/grid';

/**
 * Which cells have lately refuted other moves. The policy sees only the lines through a cell; this
 * adds what the search has found out about the position at hand.
 */
export class Refutations {
  readonly credits = new Int32Array(4 * CELLS);

  /** Where the credits of a side begin, in free play or when defending. */
  start(side: Side, defending: boolean): number {
    return (side + (defending ? 2 : 0)) * CELLS;
  }

  clear(): void {
    this.credits.fill(0);
  }

  /** The nearer a credit is to 1024 either way, the less it moves further. */
  note(start: number, cell: Cell, change: number): void {
    const credit = this.credits[start + cell];
    this.credits[start + cell] = credit + change - ((credit * Math.abs(change)) >> 10);
  }
}
