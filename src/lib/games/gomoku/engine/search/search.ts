import { ANY_FIVE } from '../board/board';
import { isForbidden } from '../board/forbidden';
import { MAX_SEARCH_HEIGHT } from '../solve/four-solver';
import { NO_CELL, type Cell, type Side } from '../board/grid';
import { PLY } from './margins';
import { CELL_MASK, RATING_SHIFT } from './moves';
import { rateMoves } from '../eval/policy';
import { MAX_ESTIMATE, PROVEN, WIN } from '../eval/score';
import { AT_LEAST, AT_MOST, EXACT, MISSING } from './transpositions';
import { fivePoint, hasTwoFives, mustDefend, plainWin, pliesIfIgnored } from '../board/threats';
import type { Workspace } from './workspace';

/** Principal-variation search. Its scores mean nothing once the budget is spent. */
export class Search {
  /** The board's height at the root. */
  rootHeight = 0;

  constructor(private readonly space: Workspace) {}

  /** Plays a move and scores it for its player. */
  tryMove(cell: Cell, side: Side, depth: number, alpha: number, beta: number): number {
    const { board, budget } = this.space;
    budget.countNode();
    board.place(cell, side);
    // Negating with a minus sign would make -0, which is not an integer to the compiler.
    const score = 0 - this.visit(side ^ 1, depth, 0 - beta, 0 - alpha);
    board.undo();
    return score;
  }

  /** A later move must first show, at less depth and in a null window, that it may be better. */
  tryLaterMove(
    cell: Cell,
    side: Side,
    reduced: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    let score = this.tryMove(cell, side, reduced, alpha, alpha + 1);
    if (score > alpha && score < PROVEN && reduced < depth && depth > 0) {
      score = this.tryMove(cell, side, depth, alpha, alpha + 1);
    }
    return score > alpha && score < beta ? this.tryMove(cell, side, depth, alpha, beta) : score;
  }

  private visit(side: Side, depth: number, alpha: number, beta: number): number {
    const { board, transpositions, evaluation, fours, budget } = this.space;
    const ply = board.height - this.rootHeight;
    const plain = plainWin(board, side);
    if (plain > 0) return WIN - ply - plain;
    if (board.height >= MAX_SEARCH_HEIGHT || budget.spent) return 0;

    if (board.tally(side ^ 1) & ANY_FIVE) {
      const block = fivePoint(board, side ^ 1);
      if (hasTwoFives(board, side ^ 1) || isForbidden(board, block, side)) return ply + 2 - WIN;
      return this.tryMove(block, side, depth, alpha, beta);
    }
    // No result from here can come sooner than one already found.
    if (WIN - ply - 3 <= alpha) return WIN - ply - 3;
    if (ply + 4 - WIN >= beta) return ply + 4 - WIN;

    const entry = transpositions.find(side);
    if (entry === MISSING) {
      const estimate = evaluation.score(side);
      if (depth <= 0 && estimate >= beta) return estimate;
      const plies = fours.solve(side);
      if (plies > 0) {
        transpositions.store(side, ply, 0, AT_LEAST, WIN - ply - plies, fours.move, estimate);
        return WIN - ply - plies;
      }
      transpositions.store(side, ply, 0, EXACT, estimate, NO_CELL, estimate);
      return depth <= 0 ? estimate : this.expand(side, depth, alpha, beta, NO_CELL, estimate);
    }

    const score = transpositions.score(entry, ply);
    const bound = transpositions.bound(entry);
    if (bound & (score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : 0)) {
      const proven = score >= beta ? score >= PROVEN : score <= -PROVEN;
      if (proven || (transpositions.depth(entry) >= depth && beta - alpha === 1)) return score;
    }
    const estimate = transpositions.estimate(entry);
    if (depth <= 0) return bound & (score > estimate ? AT_LEAST : AT_MOST) ? score : estimate;
    return this.expand(side, depth, alpha, beta, transpositions.move(entry), estimate);
  }

  /** Whether the estimate is so far outside a null window that a search would hardly bring it back. */
  private isFutile(estimate: number, depth: number, beta: number, defending: boolean): boolean {
    const { margins } = this.space;
    const ahead = defending ? margins.aheadMarginDefending : margins.aheadMargin;
    return (
      Math.abs(beta) < PROVEN &&
      (estimate >= beta + ahead + ((margins.aheadMarginPerPly * depth) >> 5) ||
        estimate < beta - margins.behindMargin - ((margins.behindMarginPerPly * depth) >> 5))
    );
  }

  private expand(
    side: Side,
    depth: number,
    alpha: number,
    beta: number,
    remembered: Cell,
    estimate: number,
  ): number {
    const { board, lists, margins, transpositions, budget } = this.space;
    const ply = board.height - this.rootHeight;
    const principal = beta - alpha > 1;
    const defending = mustDefend(board, side);
    if (!principal && this.isFutile(estimate, depth, beta, defending)) return estimate;

    const start = lists.start();
    const end = defending ? lists.defences(side) : lists.nearStones();
    const certain = rateMoves(this.space, end, side, defending);
    const promoted = remembered !== NO_CELL && lists.promote(remembered, end);
    const surpriseCost = principal ? margins.principalSurpriseCost : margins.surpriseCost;
    const overdraft = defending ? margins.defenceOverdraft : margins.overdraft;
    let left = depth - (defending ? margins.defenceCost : margins.moveCost);
    if (!promoted && depth > 3 * PLY) left -= margins.unknownCost;

    let best = defending ? ply + pliesIfIgnored(board, side) - WIN : -WIN;
    let bestMove = remembered;
    let bound = AT_MOST;
    for (let index = start; index < end && best < beta; index++) {
      const entry = promoted && index === start ? lists.entries[start] : lists.pickBest(index, end);
      const cell = entry & CELL_MASK;
      const cost = ((certain - (entry >> RATING_SHIFT)) * surpriseCost) >> 5;
      if (best > -PROVEN && cost > left + overdraft) break;
      if (!defending && index > start && cost > left + margins.desperateOverdraft) {
        // All moves so far lose, but that is a proof only when every move has been tried.
        best = Math.max(best, -MAX_ESTIMATE);
        break;
      }
      if (isForbidden(board, cell, side)) continue;

      const deep = left - Math.min(cost, margins.promisingCost);
      const score =
        index === start
          ? this.tryMove(cell, side, deep, alpha, beta)
          : this.tryLaterMove(cell, side, left - cost, deep, alpha, beta);
      if (budget.spent) return 0;
      if (score > best) best = score;
      if (score <= alpha) continue;
      alpha = score;
      bestMove = cell;
      bound = EXACT;
      if (score >= beta) this.reward(index, side, defending, depth);
    }
    if (best === -WIN) return 0;
    if (best >= beta) bound = AT_LEAST;
    transpositions.store(side, ply, depth, bound, best, bestMove, estimate);
    return best;
  }

  /** Credits the move at `index` with a refutation, at the expense of those tried before it. */
  private reward(index: number, side: Side, defending: boolean, depth: number): void {
    const { refutations, lists, margins } = this.space;
    const credits = refutations.start(side, defending);
    const gain = Math.min(512, ((depth + PLY) * margins.refutationGain) >> 5);
    refutations.note(credits, lists.entries[index] & CELL_MASK, gain);
    for (let earlier = lists.start(); earlier < index; earlier++) {
      refutations.note(credits, lists.entries[earlier] & CELL_MASK, 0 - gain);
    }
  }
}
