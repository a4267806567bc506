import { Board } from '../board/board';
import { Budget } from './budget';
import { Evaluation } from '../eval/evaluation';
import { FourSolver } from '../solve/four-solver';
import { Refutations } from './refutations';
import { MARGINS, type Margins } from './margins';
import { MoveLists } from './moves';
import { TranspositionTable } from './transpositions';

export interface Setup {
  /** The transposition table has two to this power entries, of 16 bytes each. */
  tableBits?: number;
  margins?: Margins;
  /** The clock, in milliseconds. */
  now?: () => number;
}

export const TABLE_BITS = 19;

/** All that the searches share. It is allocated once, so that they allocate nothing. */
export class Workspace {
  readonly board = new Board();
  readonly lists = new MoveLists(this.board);
  readonly evaluation = new Evaluation(this.board);
  readonly refutations = new Refutations();
  readonly transpositions: TranspositionTable;
  readonly budget: Budget;
  readonly fours: FourSolver;
  readonly margins: Margins;

  constructor({ tableBits = TABLE_BITS, margins = MARGINS, now = () => performance.now() }: Setup) {
    this.transpositions = new TranspositionTable(this.board, tableBits);
    this.budget = new Budget(now);
    this.fours = new FourSolver(this.board, this.budget);
    this.margins = margins;
  }
}
