import type { Cell, Side } from '../cells';
import type { Kernel } from '../kernel-api';
import { PLY, PROVEN, RATING_SCALE, WIN } from '../shared/score';
import type { Candidate } from './candidates';
import type { Margins } from './margins';

export interface RootMove extends Candidate {
  /** Added to the move's score when it is compared with the others. */
  bonus: number;
}

export interface SearchResult {
  cell: Cell;
  score: number;
  /** The last depth searched to its end. */
  depth: number;
}

/** Spent looking for a quicker win, or a longer defence, once the result is proven. */
const ITERATIONS_AFTER_PROOF = 3;
const MAX_DEPTH = 60;
const FIRST_NARROW_DEPTH = 4;

/** Searches one root ever deeper, with the best move so far always at the head of `moves`. */
export class Deepening {
  private score: number;
  private effort = RATING_SCALE;
  private solverNodes = 0;

  constructor(
    private readonly kernel: Kernel,
    private readonly margins: Margins,
    private readonly moves: RootMove[],
    private readonly side: Side,
  ) {
    this.score = kernel.evaluate(side);
  }

  run(): SearchResult {
    let depth = 0;
    for (let proofs = 0; depth < MAX_DEPTH && proofs <= ITERATIONS_AFTER_PROOF; depth++) {
      this.iterate(depth + 1);
      if (this.kernel.spent.value) break;
      if (Math.abs(this.score) < PROVEN) this.seekProof();
      else proofs++;
    }
    return { cell: this.moves[0].cell, score: this.score, depth };
  }

  /** Gives the threat solver its share of the nodes spent so far. */
  private seekProof(): void {
    const { kernel, margins } = this;
    for (let attempt = 0; attempt < 3; attempt++) {
      const before = kernel.nodes.value;
      const allowed = Math.floor((before * margins.solverShare) / 100) - this.solverNodes;
      if (allowed <= 0) return;
      const plies = kernel.solveByThreats(this.side, this.effort, allowed);
      this.solverNodes += kernel.nodes.value - before;
      const index = plies
        ? this.moves.findIndex(({ cell }) => cell === kernel.threatMove.value)
        : -1;
      if (index >= 0) return this.prefer(index, WIN - plies);
      if (kernel.isExhausted()) return;
      this.effort += RATING_SCALE;
    }
  }

  /** Starts in a narrow window round the last score, and widens it until the score lies inside. */
  private iterate(depth: number): void {
    const { kernel, margins } = this;
    const wide = depth < FIRST_NARROW_DEPTH || Math.abs(this.score) >= PROVEN;
    let margin = wide ? 2 * WIN : margins.aspiration;
    let alpha = Math.max(-WIN, this.score - margin);
    let beta = Math.min(WIN, this.score + margin);
    for (;;) {
      const score = this.searchMoves((depth - 1) * PLY, alpha, beta);
      if (kernel.spent.value || (score > alpha && score < beta)) return;
      margin = Math.abs(score) >= PROVEN ? 2 * WIN : 2 * margin;
      if (score <= alpha) alpha = Math.max(-WIN, score - margin);
      else beta = Math.min(WIN, score + margin);
    }
  }

  private searchMoves(depth: number, alpha: number, beta: number): number {
    const { kernel, margins, moves, side } = this;
    let best = -WIN;
    for (let index = 0; index < moves.length && best < beta; index++) {
      const { cell, surprise, bonus } = moves[index];
      const low = withBonus(alpha, -bonus);
      const high = withBonus(beta, -bonus);
      const cost = Math.max(
        0,
        ((surprise * margins.rootSurpriseCost) >> 5) - margins.promisingCost,
      );
      const found =
        index === 0
          ? kernel.tryMove(cell, side, depth, low, high)
          : kernel.tryLaterMove(cell, side, depth - cost, depth, low, high);
      if (kernel.spent.value) break;
      const score = withBonus(found, bonus);
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      this.prefer(index, found);
    }
    return best;
  }

  /** A proven win is never given up for a mere estimate. */
  private prefer(index: number, score: number): void {
    if (this.score >= PROVEN && score < this.score) return;
    this.score = score;
    this.moves.unshift(...this.moves.splice(index, 1));
  }
}

function withBonus(score: number, bonus: number): number {
  return Math.abs(score) < PROVEN ? score + bonus : score;
}
