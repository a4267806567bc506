// Principal-variation search. Its scores mean nothing once the budget is spent.
import { CELL_MASK, NO_CELL, RATING_SHIFT } from '../../shared/grid';
import { MAX_ESTIMATE, PLY, PROVEN, WIN } from '../../shared/score';
import { ANY_FIVE } from '../../shared/shapes';
import * as board from '../board/board';
import { isForbidden } from '../board/forbidden';
import { Cell, Side } from '../board/grid';
import { fivePoint, hasTwoFives, mustDefend, plainWin, pliesIfIgnored } from '../board/threats';
import { rateMoves } from '../network/policy';
import { evaluate } from '../network/value';
import * as fours from '../solve/four-solver';
import { MAX_SEARCH_HEIGHT } from '../solve/four-solver';
import * as budget from './budget';
import * as margins from './margins';
import * as lists from './moves';
import * as refutations from './refutations';
import * as transpositions from './transpositions';
import { AT_LEAST, AT_MOST, EXACT, MISSING } from './transpositions';

/** The board's height at the root. */
let rootHeight = 0;

export function markRoot(): void {
  rootHeight = board.height;
}

/** Plays a move and scores it for its player. */
export function tryMove(cell: Cell, side: Side, depth: i32, alpha: i32, beta: i32): i32 {
  budget.countNode();
  board.place(cell, side);
  const score = -visit(side ^ 1, depth, -beta, -alpha);
  board.undo();
  return score;
}

/** A later move must first show, at less depth and in a null window, that it may be better. */
export function tryLaterMove(
  cell: Cell,
  side: Side,
  reduced: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
): i32 {
  let score = tryMove(cell, side, reduced, alpha, alpha + 1);
  if (score > alpha && score < PROVEN && reduced < depth && depth > 0) {
    score = tryMove(cell, side, depth, alpha, alpha + 1);
  }
  return score > alpha && score < beta ? tryMove(cell, side, depth, alpha, beta) : score;
}

function visit(side: Side, depth: i32, alpha: i32, beta: i32): i32 {
  const ply = board.height - rootHeight;
  const plain = plainWin(side);
  if (plain > 0) return WIN - ply - plain;
  if (board.height >= MAX_SEARCH_HEIGHT || budget.spent) return 0;

  if (board.tally(side ^ 1) & ANY_FIVE) {
    const block = fivePoint(side ^ 1);
    if (hasTwoFives(side ^ 1) || isForbidden(block, side)) return ply + 2 - WIN;
    return tryMove(block, side, depth, alpha, beta);
  }
  // No result from here can come sooner than one already found.
  if (WIN - ply - 3 <= alpha) return WIN - ply - 3;
  if (ply + 4 - WIN >= beta) return ply + 4 - WIN;

  const entry = transpositions.find(side);
  if (entry === MISSING) {
    const estimate = evaluate(side);
    if (depth <= 0 && estimate >= beta) return estimate;
    const plies = fours.solve(side);
    if (plies > 0) {
      transpositions.keep(side, ply, 0, AT_LEAST, WIN - ply - plies, fours.move, estimate);
      return WIN - ply - plies;
    }
    transpositions.keep(side, ply, 0, EXACT, estimate, NO_CELL, estimate);
    return depth <= 0 ? estimate : expand(side, depth, alpha, beta, NO_CELL, estimate);
  }

  const score = transpositions.score(entry, ply);
  const bound = transpositions.bound(entry);
  if (bound & (score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : 0)) {
    const proven = score >= beta ? score >= PROVEN : score <= -PROVEN;
    if (proven || (transpositions.depth(entry) >= depth && beta - alpha === 1)) return score;
  }
  const estimate = transpositions.estimate(entry);
  if (depth <= 0) return bound & (score > estimate ? AT_LEAST : AT_MOST) ? score : estimate;
  return expand(side, depth, alpha, beta, transpositions.move(entry), estimate);
}

/** Whether the estimate is so far outside a null window that a search would hardly bring it back. */
function isFutile(estimate: i32, depth: i32, beta: i32, defending: bool): bool {
  const ahead = defending ? margins.aheadMarginDefending : margins.aheadMargin;
  return (
    abs(beta) < PROVEN &&
    (estimate >= beta + ahead + ((margins.aheadMarginPerPly * depth) >> 5) ||
      estimate < beta - margins.behindMargin - ((margins.behindMarginPerPly * depth) >> 5))
  );
}

/** The further an estimate lies from a null window, the less depth it takes to confirm it. */
function distanceCost(estimate: i32, beta: i32): i32 {
  if (abs(beta) >= PROVEN) return 0;
  return (abs(estimate - beta) * (estimate >= beta ? margins.aheadCost : margins.behindCost)) >> 8;
}

function expand(
  side: Side,
  depth: i32,
  alpha: i32,
  beta: i32,
  remembered: Cell,
  estimate: i32,
): i32 {
  const ply = board.height - rootHeight;
  const principal = beta - alpha > 1;
  const defending = mustDefend(side);
  if (!principal && isFutile(estimate, depth, beta, defending)) return estimate;

  const start = lists.start();
  const end = defending ? lists.defences(side) : lists.nearStones();
  const certain = rateMoves(end, side, defending);
  const promoted = remembered !== NO_CELL && lists.promote(remembered, end);
  const surpriseCost = principal ? margins.principalSurpriseCost : margins.surpriseCost;
  const overdraft = defending ? margins.defenceOverdraft : margins.overdraft;
  let left = depth - (defending ? margins.defenceCost : margins.moveCost);
  if (!promoted && depth > 3 * PLY) left -= margins.unknownCost;
  if (!principal) left -= distanceCost(estimate, beta);

  let best = defending ? ply + pliesIfIgnored(side) - WIN : -WIN;
  let bestMove = remembered;
  let bound = AT_MOST;
  for (let index = start; index < end && best < beta; index++) {
    const entry = promoted && index === start ? lists.entries[start] : lists.pickBest(index, end);
    const cell = entry & CELL_MASK;
    const cost = ((certain - (entry >> RATING_SHIFT)) * surpriseCost) >> 5;
    if (best > -PROVEN && cost > left + overdraft) break;
    if (!defending && index > start && cost > left + margins.desperateOverdraft) {
      // All moves so far lose, but that is a proof only when every move has been tried.
      best = max(best, -MAX_ESTIMATE);
      break;
    }
    if (isForbidden(cell, side)) continue;

    const deep = left - min(cost, margins.promisingCost);
    const score =
      index === start
        ? tryMove(cell, side, deep, alpha, beta)
        : tryLaterMove(cell, side, left - cost, deep, alpha, beta);
    if (budget.spent) return 0;
    if (score > best) best = score;
    if (score <= alpha) continue;
    alpha = score;
    bestMove = cell;
    bound = EXACT;
    if (score >= beta) reward(index, side, defending, depth);
  }
  if (best === -WIN) return 0;
  if (best >= beta) bound = AT_LEAST;
  transpositions.keep(side, ply, depth, bound, best, bestMove, estimate);
  return best;
}

/** Credits the move at `index` with a refutation, at the expense of those tried before it. */
function reward(index: i32, side: Side, defending: bool, depth: i32): void {
  const credits = refutations.start(side, defending);
  const gain = min(512, ((depth + PLY) * margins.refutationGain) >> 5);
  refutations.note(credits, lists.entries[index] & CELL_MASK, gain);
  for (let earlier = lists.start(); earlier < index; earlier++) {
    refutations.note(credits, lists.entries[earlier] & CELL_MASK, -gain);
  }
}
