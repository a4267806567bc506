import { expect, test } from 'vitest';
import { createRandom, nextInt } from '$lib/core/random';
import { turnGravity } from '../rules/gravity';
import { termsOf } from '../rules/terms';
import { ARROWS, step } from '../input/cursor';
import { centreOf, fitBoard, hasAidsInBar, isTurned, tileSizeIn } from './fit';

const PHONE = { width: 360, height: 640 };
const EASY = { width: 8, height: 6 };
const HARD = { width: 14, height: 8 };

test('an upright phone turns the hard board and gives its aids’ row to the tiles', () => {
  expect(isTurned(HARD, PHONE)).toBe(true);
  expect(tileSizeIn(HARD, PHONE)).toBe(40);
  expect(hasAidsInBar(HARD, PHONE, 16)).toBe(true);
  expect(hasAidsInBar(EASY, PHONE, 16)).toBe(false);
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

test('arrow keys reach every tile, however few are left', () => {
  const random = createRandom(1);
  for (let round = 0; round < 100; round++) {
    const all = Array.from({ length: 48 }, (_, at) => ({ x: at % 8, y: Math.floor(at / 8) }));
    const tiles = all.filter((_, at) => at === 20 || nextInt(random, 6) === 0);
    for (const arrow of [ARROWS.ArrowLeft, ARROWS.ArrowRight]) {
      let cursor = tiles[0];
      expect(new Set(tiles.map(() => (cursor = step(tiles, cursor, arrow)))).size).toBe(
        tiles.length,
      );
    }
  }
});

test('down keeps to its column, then takes the nearest tile below', () => {
  const tiles = [
    { x: 0, y: 0 },
    { x: 1, y: 1 },
    { x: 0, y: 4 },
    { x: 3, y: 5 },
  ];
  expect(tiles.map((tile) => tiles.indexOf(step(tiles, tile, ARROWS.ArrowDown)))).toEqual([
    2, 2, 3, 3,
  ]);
});
