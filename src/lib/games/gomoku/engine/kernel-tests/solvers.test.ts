import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../../rules/lines';
import { crowded, stones } from '../../testing/positions';
import { allCells, sideOf } from '../cells';
import { createEngine } from '../in-node';
import { cellsOf } from '../kernel-api';
import { emptyPosition } from '../position';
import { BLACK, NO_CELL } from '../shared/grid';
import { ANY_FIVE, MAKES_FIVE } from '../shared/shapes';

const SIZE = 11;
const engine = createEngine({ tableBits: 14 });
const kernel = engine.load(emptyPosition(SIZE, 'freestyle'));
const cells = allCells(SIZE);

/** Loads crowded positions in which nobody has a four, and yields the side to move. */
function* quietPositions(rule, count) {
  for (let seed = 0; seed < count; seed++) {
    const position = crowded(seed, SIZE, rule, 14 + (seed % 20));
    engine.forget();
    engine.load(position);
    if (!((kernel.tally(0) | kernel.tally(1)) & ANY_FIVE)) yield sideOf(position.toMove);
  }
}

function after(cell, side, ask) {
  kernel.place(cell, side);
  const answer = ask();
  kernel.undo();
  return answer;
}

const legal = (side) => cells.filter((cell) => kernel.isLegal(cell, side));
const fives = (side) => cells.filter((cell) => kernel.threat(cell, side) === MAKES_FIVE);

/** Slow and plain: tries every move, and keeps those that leave the opponent a five to block. */
function winsByFours(side, plies) {
  if (fives(side).length > 0) return true;
  if (plies < 3) return false;
  const forced = fives(side ^ 1);
  const moves = legal(side).filter((cell) => forced.every((five) => five === cell));
  return moves.some((cell) =>
    after(cell, side, () => {
      if (!(kernel.tally(side) & ANY_FIVE)) return false;
      const blocks = fives(side).filter((block) => kernel.isLegal(block, side ^ 1));
      return blocks.every((block) => after(block, side ^ 1, () => winsByFours(side, plies - 2)));
    }),
  );
}

describe.each(RULE_SETS)('%s', (rule) => {
  test('a win by fours is one that a plain search finds too', () => {
    let proofs = 0;
    for (const side of quietPositions(rule, 600)) {
      const plies = kernel.plainWin(side) ? 0 : kernel.solveByFours(side);
      // A proof may end in a double three, which is not a four; that needs an opponent without fours.
      if (plies === 0 || kernel.tally(side ^ 1) === 0) continue;
      if (winsByFours(side, plies)) proofs++;
      else expect(after(kernel.fourMove.value, side, () => everyReplyLoses(side ^ 1))).toBe(true);
    }
    expect(proofs).toBeGreaterThan(5);
  });

  test('every move that is not listed as a defence loses to fours', () => {
    let threats = 0;
    for (const side of quietPositions(rule, 150)) {
      if (!kernel.mustDefend(side)) continue;
      threats++;
      const defences = cellsOf(kernel, kernel.defences(side));
      const others = legal(side).filter((cell) => !defences.includes(cell));
      expect(others.filter((cell) => !after(cell, side, () => kernel.plainWin(side ^ 1)))).toEqual(
        [],
      );
      expect(after(others[0], side, () => winsByFours(side ^ 1, 5))).toBe(true);
    }
    expect(threats).toBeGreaterThan(20);
  });

  test('a win by threats holds against every reply on the board', () => {
    let proofs = 0;
    for (const side of quietPositions(rule, 500)) {
      if (
        kernel.plainWin(side) ||
        kernel.solveByFours(side) ||
        !kernel.solveByThreats(side, 100, 2000)
      )
        continue;
      proofs++;
      expect(after(kernel.threatMove.value, side, () => everyReplyLoses(side ^ 1))).toBe(true);
    }
    expect(proofs).toBeGreaterThan(10);
  });
});

test('a plain win does not pass off the move of an earlier proof as its own', () => {
  engine.load(stones('h8 i8 g9 g10', 'a1 a15 o1 o15'));
  kernel.threatMove.value = cells[0];
  expect([kernel.solveByThreats(BLACK, 100, 100), kernel.threatMove.value]).toEqual([5, NO_CELL]);
});

function everyReplyLoses(side) {
  return legal(side).every((cell) =>
    after(cell, side, () => kernel.solveByThreats(side ^ 1, 400, 200_000) > 0),
  );
}
