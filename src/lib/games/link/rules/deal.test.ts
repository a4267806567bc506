import { describe, expect, test } from 'vitest';
import { createRandom } from '$lib/core/random';
import { drawBoard, parseBoard } from '../testing/drawn-board';
import { everyLayout, surveyDeals, surveyRescues } from '../testing/surveys';
import { distance, kindOf, occupiedCells } from './board';
import { deal, rearrange } from './deal';
import { GRAVITIES } from './gravity';
import { clears, moves } from './moves';
import { LEVELS } from './options';
import { layOut } from './shapes';
import { termsOf } from './terms';

// These are samples. tools/link/survey.ts runs the same checks by the thousand.
describe.each(LEVELS)('on %s', (level) => {
  const terms = termsOf({ mode: 'timed', level });

  test('deals replay to empty and open with three moves or more', () => {
    expect(surveyDeals(terms, 200)).toEqual({ cleared: 200, lively: 200 });
  });

  test('a deal has four of each kind, and few deals have two side by side', () => {
    let touching = 0;
    for (let seed = 0; seed < 100; seed++) {
      const board = layOut(terms);
      deal(board, terms.kinds, createRandom(seed));
      const counts = new Array(terms.kinds).fill(0);
      for (const cell of board.slots) counts[kindOf(board.cells[cell])]++;
      expect(new Set(counts)).toEqual(new Set([4]));
      touching += [...moves(board)].filter((move) => distance(board, ...move) === 1).length;
    }
    // Uncrossing two pairs can force it. A plain shuffle has about five such pairs in every deal.
    expect(touching).toBeLessThan(30);
  });

  test('every shape can be won under every gravity, from a deal and from a dead end', () => {
    for (const layout of everyLayout(level)) {
      expect(surveyDeals(layout, 3).cleared).toBe(3);
      expect(surveyRescues(layout, 3)).toMatchObject({ cleared: 3, needless: 0 });
    }
  });
});

test('every custom size can be dealt, with the fewest kinds and the most', () => {
  for (let width = 2; width <= 18; width++) {
    for (let height = 2; height <= 12; height += 1 + (width % 2)) {
      for (const kinds of [1, 2, Math.min(32, (width * height) / 2)]) {
        const gravity = GRAVITIES[(width + height + kinds) % GRAVITIES.length];
        const terms = termsOf({ mode: 'custom', width, height, kinds, seconds: 0, gravity });
        expect(surveyDeals(terms, 1).cleared).toBe(1);
      }
    }
  }
});

test('a shuffle uncrosses two pairs, in the same cells', () => {
  for (let seed = 0; seed < 50; seed++) {
    const board = parseBoard(`
      A B .
      B A .`);
    const cells = occupiedCells(board);
    expect(clears(board, rearrange(board, createRandom(seed)))).toBe(true);
    expect(occupiedCells(board)).toEqual(cells);
  }
});

test('a shuffle moves tiles that stones have cut apart', () => {
  const board = parseBoard(`
    . # . # .
    # A # A #
    . . # . .
    . # . # .`);
  expect(clears(board, rearrange(board, createRandom(1)))).toBe(true);
  expect(drawBoard(board).join('').replace(/[. ]/g, '').split('').sort().join('')).toBe(
    '########AA',
  );
});
