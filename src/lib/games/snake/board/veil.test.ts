import { expect, test } from 'vitest';
import { pointOf } from '../rules/board';
import { LIMITS } from '../rules/options';
import { bodyCells } from '../rules/snake';
import { coiled } from './veil';

const LONGEST = LIMITS.width[1] * LIMITS.height[1];

test.each([4, 9, 10, 25, 26, 49, 50, 300, LONGEST])(
  'a rival’s snake of %i is coiled whole, clear of the walls, with no food in sight',
  (length) => {
    const {
      board,
      snakes: [snake],
      food,
    } = coiled(length);
    const cells = bodyCells(snake);
    const places = cells.flatMap((cell) => Object.values(pointOf(board, cell)));
    expect([new Set(cells).size, food]).toEqual([length, []]);
    expect(Math.min(...places)).toBeGreaterThan(0);
    expect(Math.max(...places)).toBeLessThan(board.width - 1);
  },
);
