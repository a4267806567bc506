import { expect, test } from 'vitest';
import { hasAidsInBar, tileSizeIn } from '../live/window-fit';
import { kindOf } from '../rules/board';
import { turnGravity } from '../rules/gravity';
import { termsOf } from '../rules/terms';
import { parseBoard } from '../testing/drawn-board';
import { centreOf, fitBoard, isTurned, readingOrder } from './fit';

const PHONE = { width: 360, height: 640 };
const EASY = { width: 8, height: 6 };
const HARD = { width: 14, height: 8 };

test('an upright phone turns the hard board and gives its aids’ row to the tiles', () => {
  expect(isTurned(HARD, PHONE)).toBe(true);
  expect(tileSizeIn(HARD, PHONE)).toBe(40);
  expect(hasAidsInBar(HARD, PHONE, 16)).toBe(true);
  expect(hasAidsInBar(EASY, PHONE, 16)).toBe(false);
});

test.each([
  [10, 8, true, PHONE, false],
  [6, 8, true, PHONE, false],
  [8, 10, false, { width: 640, height: 360 }, false],
  [8, 10, true, { width: 1280, height: 800 }, false],
  [8, 10, true, { width: 640, height: 360 }, true],
  [18, 12, false, PHONE, true],
  [18, 12, undefined, PHONE, true],
])(
  'a custom %i×%i set up upright (%s) is turned in %o: %s',
  (width, height, upright, room, turned) => {
    const options = {
      mode: 'custom',
      width,
      height,
      kinds: 4,
      seconds: 0,
      gravity: 'down',
      upright,
    };
    expect(isTurned(termsOf(options), room)).toBe(turned);
  },
);

test('a phone held sideways gives the aids’ column to the hard board', () => {
  const sideways = { width: 640, height: 360 };
  expect([tileSizeIn(HARD, sideways, 'apart'), tileSizeIn(HARD, sideways)]).toEqual([30, 37]);
  expect(hasAidsInBar(HARD, sideways, 16)).toBe(true);
  expect(hasAidsInBar(EASY, sideways, 16)).toBe(false);
});

test('text at twice the size keeps the status bar to itself', () => {
  expect(hasAidsInBar(HARD, PHONE, 32)).toBe(false);
});

test('on a turned board, down is to the right', () => {
  expect(turnGravity('down', true)).toBe('right');
  expect(turnGravity('down', false)).toBe('down');
  expect(turnGravity('inward', true)).toBe('inward');
});

test.each([false, true])('stages pull the same way on any screen (upright: %s)', (upright) => {
  const onScreen = [3, 6, 7, 8].map((stage) => {
    const { gravity } = termsOf({ mode: 'stages', level: 'easy', stage, upright });
    return turnGravity(gravity, upright);
  });
  expect(onScreen).toEqual(['down', 'up', 'right', 'left']);
});

test('a path outside the board stays within its margin', () => {
  const fit = fitBoard(HARD, true, { width: 352, height: 572 });
  expect(centreOf(fit, { x: -1, y: 14 })).toEqual({ x: 3, y: 569 });
  expect(centreOf(fit, { x: 0, y: 0 })).toEqual({ x: 27, y: 26 });
});

test('a turned board is read along the rows of the screen', () => {
  const board = parseBoard(`
    A B C
    D . E`);
  const kinds = (turned) =>
    readingOrder(board, turned).map(({ cell }) => kindOf(board.cells[cell]));
  expect(kinds(false)).toEqual([0, 1, 2, 3, 4]);
  expect(kinds(true)).toEqual([0, 3, 1, 2, 4]);
});
