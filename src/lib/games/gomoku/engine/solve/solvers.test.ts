import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../../rules/lines';
import { ANY_FIVE } from '../board/board';
import { MAKES_FIVE } from '../board/crossings';
import { isLegal } from '../board/forbidden';
import { allCells, BLACK, cellOf, NO_CELL, sideOf } from '../board/grid';
import { crowded, stones } from '../../testing/positions';
import { ThreatSolver } from './threat-solver';
import { mustDefend, plainWin } from '../board/threats';
import { Workspace } from '../search/workspace';

const SIZE = 11;
const space = new Workspace({ tableBits: 14 });
const { board, lists, fours } = space;
const solver = new ThreatSolver(space);
const cells = allCells(SIZE);

/** Loads crowded positions in which nobody has a four, and yields the side to move. */
function* quietPositions(rule, count) {
  for (let seed = 0; seed < count; seed++) {
    const position = crowded(seed, SIZE, rule, 14 + (seed % 20));
    board.load(position);
    space.evaluation.reset();
    space.transpositions.clear();
    solver.forget();
    if (!((board.tally(0) | board.tally(1)) & ANY_FIVE)) yield sideOf(position.toMove);
  }
}

function after(cell, side, ask) {
  board.place(cell, side);
  const answer = ask();
  board.undo();
  return answer;
}

const legal = (side) => cells.filter((cell) => isLegal(board, cell, side));
const fives = (side) => cells.filter((cell) => board.threat(cell, side) === MAKES_FIVE);

/** Slow and plain: tries every move, and keeps those that leave the opponent a five to block. */
function winsByFours(side, plies) {
  if (fives(side).length > 0) return true;
  if (plies < 3) return false;
  const forced = fives(side ^ 1);
  const moves = legal(side).filter((cell) => forced.every((five) => five === cell));
  return moves.some((cell) =>
    after(cell, side, () => {
      if (!(board.tally(side) & ANY_FIVE)) return false;
      const blocks = fives(side).filter((block) => isLegal(board, block, side ^ 1));
      return blocks.every((block) => after(block, side ^ 1, () => winsByFours(side, plies - 2)));
    }),
  );
}

describe.each(RULE_SETS)('%s', (rule) => {
  test('a win by fours is one that a plain search finds too', () => {
    let proofs = 0;
    for (const side of quietPositions(rule, 600)) {
      const plies = plainWin(board, side) ? 0 : fours.solve(side);
      // A proof may end in a double three, which is not a four; that needs an opponent without fours.
      if (plies === 0 || board.tally(side ^ 1) === 0) continue;
      if (winsByFours(side, plies)) proofs++;
      else expect(after(fours.move, side, () => everyReplyLoses(side ^ 1))).toBe(true);
    }
    expect(proofs).toBeGreaterThan(5);
  });

  test('every move that is not listed as a defence loses to fours', () => {
    let threats = 0;
    for (const side of quietPositions(rule, 150)) {
      if (!mustDefend(board, side)) continue;
      threats++;
      const defences = [...lists.entries.subarray(lists.start(), lists.defences(side))];
      const others = legal(side).filter((cell) => !defences.includes(cell));
      expect(others.filter((cell) => !after(cell, side, () => plainWin(board, side ^ 1)))).toEqual(
        [],
      );
      expect(after(others[0], side, () => winsByFours(side ^ 1, 5))).toBe(true);
    }
    expect(threats).toBeGreaterThan(20);
  });

  test('a win by threats holds against every reply on the board', () => {
    let proofs = 0;
    for (const side of quietPositions(rule, 250)) {
      if (plainWin(board, side) || fours.solve(side) || !solver.solve(side, 100, 2000)) continue;
      proofs++;
      expect(after(solver.move, side, () => everyReplyLoses(side ^ 1))).toBe(true);
    }
    expect(proofs).toBeGreaterThan(10);
  });
});

test('a plain win does not pass off the move of an earlier proof as its own', () => {
  board.load(stones('h8 i8 g9 g10', 'a1 a15 o1 o15'));
  solver.move = cellOf(0, 15);
  expect([solver.solve(BLACK, 100, 100), solver.move]).toEqual([5, NO_CELL]);
});

function everyReplyLoses(side) {
  return legal(side).every((cell) =>
    after(cell, side, () => solver.solve(side ^ 1, 400, 200_000) > 0),
  );
}
