import { describe, expect, test } from 'vitest';
import { noSharedData, sharedJson } from '../../../../../../tests/shared-data';
import { pointsOf } from '../../rules/board';
import { RULE_SETS } from '../../rules/lines';
import { forbiddenPoints } from '../../rules/renju';
import { ANY_FIVE, ANY_FOUR_THREE, ANY_WINNING_FOUR, Board } from './board';
import { DOUBLE_THREE, FOUR_THREE, MAKES_FIVE, PLAIN_FOUR, WINNING_FOUR } from './crossings';
import { Evaluation } from '../eval/evaluation';
import { isForbidden } from './forbidden';
import { allCells, BLACK, cellOf, WHITE } from './grid';
import { emptyPosition } from '../position';
import { boardOf, crowded, makesFive, points, stones } from '../../testing/positions';

const board = new Board();
const empties = (position) => pointsOf(boardOf(position), null);

function reading(read, evaluation) {
  return {
    states: read.states.join(),
    tallies: [read.tally(BLACK), read.tally(WHITE)],
    hashes: [read.key(), read.check(read.height)],
    scores: [evaluation.score(BLACK), evaluation.score(WHITE)],
  };
}

describe.each(RULE_SETS)('%s', (rule) => {
  test.each([5, 15, 19, 20])('placing and undoing agree with loading, on a board of %i', (size) => {
    const [fresh, evaluation] = [new Board(), new Evaluation(board)];
    const freshEvaluation = new Evaluation(fresh);
    for (let seed = 0; seed < 20; seed++) {
      const position = crowded(seed, size, rule, 40);
      board.load(emptyPosition(size, rule));
      evaluation.reset();
      const empty = reading(board, evaluation);
      for (const point of position.black) board.place(cellOf(point, size), BLACK);
      for (const point of position.white) board.place(cellOf(point, size), WHITE);
      fresh.load(position);
      freshEvaluation.reset();
      expect(reading(board, evaluation)).toEqual(reading(fresh, freshEvaluation));
      while (board.height > 0) board.undo();
      expect(reading(board, evaluation)).toEqual(empty);
    }
  });

  test('a five is where the rules say it is', () => {
    let fives = 0;
    for (let seed = 0; seed < 40; seed++) {
      const position = crowded(seed, 15, rule, 140);
      board.load(position);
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
    board.load(position);
    const threats = allCells(20).map((cell) => board.threat(cell, BLACK));
    const masks = [ANY_FOUR_THREE, ANY_WINNING_FOUR, ANY_FIVE];
    expect([
      board.canMakeDoubleThree(BLACK),
      board.canMakeFour(BLACK),
      ...masks.map((mask) => (board.tally(BLACK) & mask) !== 0),
    ]).toEqual([
      threats.includes(DOUBLE_THREE),
      threats.some((threat) => threat >= PLAIN_FOUR),
      ...[FOUR_THREE, WINNING_FOUR, MAKES_FIVE].map((threat) => threats.includes(threat)),
    ]);
    most = Math.max(most, threats.filter((threat) => threat === WINNING_FOUR).length);
  }
  expect(most).toBeGreaterThan(64);
});

function forbiddenIn(position) {
  board.load(position);
  return empties(position).filter((point) => isForbidden(board, cellOf(point, 15), BLACK));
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
