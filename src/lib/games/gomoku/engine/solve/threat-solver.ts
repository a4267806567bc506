import { ANY_FIVE } from '../board/board';
import { isForbidden } from '../board/forbidden';
import { MAX_SEARCH_HEIGHT } from './four-solver';
import { NO_CELL, type Cell, type Side } from '../board/grid';
import { CELL_MASK, RATING_SHIFT } from '../search/moves';
import { THREE } from '../board/patterns';
import { RATING_SCALE, rateMoves } from '../eval/policy';
import { PROVEN, WIN } from '../eval/score';
import { AT_LEAST, MISSING } from '../search/transpositions';
import { fivePoint, hasTwoFives, mustDefend, plainWin } from '../board/threats';
import type { Workspace } from '../search/workspace';

const FAILURES = 1 << 15;
/** What each attacking move costs on top of its surprise. */
const MOVE_COST = RATING_SCALE / 2;

/**
 * Proves wins by continuous threats: every attacking move is a four, or threatens an open four or a
 * four-three, and every defence is tried. Answers are the plies until the five, or 0 for no proof.
 * Proofs go into the transposition table, where the main search finds them.
 */
export class ThreatSolver {
  /** The first move of the last proof; none for a plain win, which is read off and not played. */
  move: Cell = NO_CELL;
  /** Pairs of a position's check and the greatest effort that has failed there. */
  private readonly failures = new Int32Array(FAILURES * 2);
  private lastNode = 0;

  constructor(private readonly space: Workspace) {}

  forget(): void {
    this.failures.fill(0);
  }

  /** `effort` bounds the summed surprise of the attacker's moves along any line. */
  solve(side: Side, effort: number, nodes: number): number {
    this.lastNode = this.space.budget.nodes + nodes;
    this.move = NO_CELL;
    return this.attack(side, effort);
  }

  isExhausted(): boolean {
    return this.space.budget.spent || this.space.budget.nodes >= this.lastNode;
  }

  private attack(side: Side, effort: number): number {
    const { board, transpositions, fours, evaluation } = this.space;
    const plain = plainWin(board, side);
    if (plain > 0 || board.height >= MAX_SEARCH_HEIGHT) return plain;
    if (board.tally(side ^ 1) & ANY_FIVE) {
      if (hasTwoFives(board, side ^ 1)) return 0;
      return this.threaten(fivePoint(board, side ^ 1), side, effort);
    }

    const entry = transpositions.find(side);
    if (
      entry !== MISSING &&
      transpositions.bound(entry) & AT_LEAST &&
      transpositions.score(entry, 0) >= PROVEN
    ) {
      this.move = transpositions.move(entry);
      return WIN - transpositions.score(entry, 0);
    }
    const slot = (board.key() & (FAILURES - 1)) * 2;
    const check = ~(board.check(board.height) ^ side);
    const seen = this.failures[slot] === check;
    if (seen && this.failures[slot + 1] >= effort) return 0;

    let plies = seen ? 0 : fours.solve(side);
    if (plies > 0) this.move = fours.move;
    else if (effort > MOVE_COST) plies = this.tryThreats(side, effort);

    if (plies > 0)
      transpositions.store(side, 0, 0, AT_LEAST, WIN - plies, this.move, evaluation.score(side));
    else if (!this.isExhausted()) {
      this.failures[slot] = check;
      this.failures[slot + 1] = effort;
    }
    return plies;
  }

  private tryThreats(side: Side, effort: number): number {
    const { board, lists } = this.space;
    const defending = mustDefend(board, side);
    const listed = defending ? lists.defences(side) : lists.nearStones();
    let end = lists.start();
    for (let index = end; index < listed; index++) {
      if (this.mayThreaten(lists.entries[index], side)) lists.entries[end++] = lists.entries[index];
    }
    const certain = rateMoves(this.space, end, side, defending);
    for (let index = lists.start(); index < end && !this.isExhausted(); index++) {
      const entry = lists.pickBest(index, end);
      const left = effort - MOVE_COST - (certain - (entry >> RATING_SHIFT));
      if (left < 0) break;
      const plies = this.threaten(entry & CELL_MASK, side, left);
      if (plies > 0) return plies;
    }
    return 0;
  }

  private mayThreaten(cell: Cell, side: Side): boolean {
    for (let direction = 0; direction < 4; direction++) {
      if (this.space.board.shape(cell, side, direction) >= THREE) return true;
    }
    return false;
  }

  private threaten(cell: Cell, side: Side, effort: number): number {
    const { board, budget } = this.space;
    if (isForbidden(board, cell, side)) return 0;
    budget.countNode();
    board.place(cell, side);
    const plies = this.defend(side ^ 1, effort);
    board.undo();
    this.move = cell;
    return plies > 0 ? plies + 1 : 0;
  }

  /** The plies that the longest defence lasts, or 0 if one holds. */
  private defend(side: Side, effort: number): number {
    const { board, lists } = this.space;
    if (board.tally(side) & ANY_FIVE) return 0;
    if (board.tally(side ^ 1) & ANY_FIVE)
      return this.parry(fivePoint(board, side ^ 1), side, effort);
    if (!mustDefend(board, side) || plainWin(board, side) > 0) return 0;

    const end = lists.defences(side);
    rateMoves(this.space, end, side, true);
    // Moves that are no defence lose within this many plies.
    let longest = 6;
    for (let index = lists.start(); index < end; index++) {
      const plies = this.parry(lists.pickBest(index, end) & CELL_MASK, side, effort);
      if (plies === 0 || this.isExhausted()) return 0;
      longest = Math.max(longest, plies);
    }
    return longest;
  }

  private parry(cell: Cell, side: Side, effort: number): number {
    const { board, budget } = this.space;
    if (isForbidden(board, cell, side)) return 2;
    budget.countNode();
    board.place(cell, side);
    const plies = this.attack(side ^ 1, effort);
    board.undo();
    return plies > 0 ? plies + 1 : 0;
  }
}
