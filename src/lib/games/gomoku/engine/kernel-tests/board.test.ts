import { describe, expect, test } from 'vitest';
import { noSharedData, sharedJson } from '../../../../../../tests/shared-data';
import { pointsOf } from '../../rules/board';
import { RULE_SETS } from '../../rules/lines';
import { forbiddenPoints } from '../../rules/renju';
import { boardOf, crowded, makesFive, points, stones } from '../../testing/positions';
import { allCells, cellOf, DIRECTIONS } from '../cells';
import { createEngine } from '../in-node';
import { emptyPosition } from '../position';
import { BLACK, WHITE } from '../shared/grid';
import {
  ANY_FIVE,
  ANY_FOUR_THREE,
  ANY_WINNING_FOUR,
  FOUR_THREE,
  MAKES_FIVE,
  WINNING_FOUR,
} from '../shared/shapes';

const [engine, fresh] = [0, 1].map(() => createEngine({ tableBits: 10 }));
const empties = (position) => pointsOf(boardOf(position), null);

function reading(kernel, size) {
  return [BLACK, WHITE].map((side) => ({
    shapes: allCells(size)
      .map((cell) => DIRECTIONS.map((line) => kernel.shape(cell, side, line)))
      .join(),
    threats: allCells(size)
      .map((cell) => kernel.threat(cell, side))
      .join(),
    tally: kernel.tally(side),
    score: kernel.evaluate(side),
  }));
}

describe.each(RULE_SETS)('%s', (rule) => {
  test.each([5, 15, 19, 20])('placing and undoing agree with loading, on a board of %i', (size) => {
    for (let seed = 0; seed < 10; seed++) {
      const { black, white } = crowded(seed, size, rule, 40);
      const kernel = engine.load(emptyPosition(size, rule));
      const empty = reading(kernel, size);
      [black, white].forEach((own, side) =>
        own.forEach((point, index) => {
          kernel.place(cellOf(point, size), side);
          // The features catch up with one stone, or with several at once.
          if (index % (1 + seed) === 0) kernel.evaluate(side);
        }),
      );
      const loaded = (white) =>
        reading(fresh.load({ size, rule, black, white, toMove: 'black' }), size);
      expect(reading(kernel, size)).toEqual(loaded(white));
      for (let undone = 0; undone < 3; undone++) kernel.undo();
      expect(reading(kernel, size)).toEqual(loaded(white.slice(0, -3)));
      for (let left = black.length + white.length - 3; left > 0; left--) kernel.undo();
      expect(reading(kernel, size)).toEqual(empty);
    }
  });

  test('a five is where the rules say it is', () => {
    let fives = 0;
    for (let seed = 0; seed < 40; seed++) {
      const position = crowded(seed, 15, rule, 140);
      const board = engine.inspect(position);
      ['black', 'white'].forEach((colour, side) => {
        const expected = empties(position).filter((point) => makesFive(position, point, colour));
        const isFive = (point) => board.threat(cellOf(point, 15), side) === MAKES_FIVE;
        expect(empties(position).filter(isFive)).toEqual(expected);
        fives += expected.length;
      });
    }
    expect(fives).toBeGreaterThan(100);
  });
});

test('the tallies hold on the largest board, however many threats it has', () => {
  const position = emptyPosition(20, 'freestyle');
  let most = 0;
  for (let point = 0; point < 400; point++) {
    // Open threes, three to a row, on every other row.
    if (Math.floor(point / 20) % 2 === 1 || ![2, 3, 4].includes((point % 20) % 7)) continue;
    position.black.push(point);
    const board = engine.inspect(position);
    const threats = allCells(20).map((cell) => board.threat(cell, BLACK));
    const masks = [ANY_FOUR_THREE, ANY_WINNING_FOUR, ANY_FIVE];
    const fields = masks.map((mask) => (board.tally(BLACK) & mask) / (mask & -mask));
    expect(fields).toEqual(
      [FOUR_THREE, WINNING_FOUR, MAKES_FIVE].map(
        (kind) => threats.filter((threat) => threat === kind).length,
      ),
    );
    most = Math.max(most, threats.filter((threat) => threat === WINNING_FOUR).length);
  }
  expect(most).toBeGreaterThan(64);
});

function forbiddenIn(position) {
  const board = engine.inspect(position);
  return empties(position).filter((point) => !board.isLegal(cellOf(point, 15), BLACK));
}

test('a point is forbidden where the rules say it is', () => {
  let forbidden = 0;
  for (let seed = 0; seed < 200; seed++) {
    const position = crowded(seed, 15, 'renju', 50);
    position.white.splice(6);
    const expected = forbiddenPoints(boardOf(position));
    expect(forbiddenIn(position)).toEqual(expected);
    forbidden += expected.length;
  }
  expect(forbidden).toBeGreaterThan(500);
});

test.skipIf(noSharedData)('a point is forbidden where two other programs say it is', () => {
  for (const { black, white, forbidden } of sharedJson('gomoku/renju-forbidden.json')) {
    const expected = points(forbidden.join(' ')).sort((a, b) => a - b);
    expect(forbiddenIn(stones(black, white, 'black', 'renju'))).toEqual(expected);
  }
});
