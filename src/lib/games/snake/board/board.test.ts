import { expect, test } from 'vitest';
import { rules } from '../rules';
import { boardFromRows, DOWN, LEFT, RIGHT, UP } from '../rules/board';
import { stepTowards } from '../bot';
import { boardDirection, fitCamera, isWorthTurning } from './camera';
import { intendedAngle } from './expression';
import { outline } from './outline';
import { contrast, distance, paletteFor } from './palette';
import { SKINS } from './skins';
import { headPoints, pointAt, spineOf } from './spine';

test('contrast is measured as WCAG does', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54);
});

test('on any of 4,096 backgrounds, snake, food and walls stand out from it and from each other', () => {
  const failures = [];
  for (let code = 0; code < 4096; code++) {
    const ground = `#${code.toString(16).padStart(3, '0').replace(/./g, '$&$&')}`;
    const { chequer, wall, snake, food } = paletteFor(ground);
    const stands = (colour) => [ground, chequer].every((on) => contrast(colour, on) >= 3);
    const seen = [wall, snake, food].every(({ fill, edge }) => stands(fill) || stands(edge));
    const pairs = [
      [snake, food],
      [snake, wall],
      [food, wall],
    ];
    const apart = pairs.every(([a, b]) => distance(a.fill, b.fill) >= 90);
    if (!seen || !apart) failures.push(ground);
  }
  expect(failures).toEqual([]);
});

test('in any skin, four snakes differ in colour and pattern, and each stands out from the ground', () => {
  for (const ground of ['#a9d468', '#f3dfb2', '#fbdde4', '#cde8f7', '#16203a', '#31203a']) {
    for (const skin of Object.values(SKINS)) {
      const { snake, others } = paletteFor(ground, skin);
      const coats = [snake, ...others].slice(0, 4);
      expect(new Set(coats.map(({ pattern }) => pattern)).size).toBe(4);
      coats.forEach(({ fill, edge }, at) => {
        expect(Math.max(contrast(fill, ground), contrast(edge, ground))).toBeGreaterThanOrEqual(3);
        for (const other of coats.slice(at + 1))
          expect(distance(fill, other.fill)).toBeGreaterThanOrEqual(90);
      });
    }
  }
});

test('an upright phone turns a wide board, and keys follow the screen', () => {
  const board = { width: 44, height: 30 };
  const room = { width: 360, height: 560 };
  const camera = fitCamera(board, room, isWorthTurning(board, room));
  expect([UP, RIGHT].map((way) => boardDirection(camera, way))).toEqual([RIGHT, DOWN]);
});

test('a board is not turned on a wide screen, nor for a small gain', () => {
  expect(isWorthTurning({ width: 44, height: 30 }, { width: 1280, height: 700 })).toBe(false);
  expect(isWorthTurning({ width: 23, height: 21 }, { width: 360, height: 560 })).toBe(false);
});

test('a built-in maze is turned only when its cells would be too small, and a player’s never', () => {
  const turned = (width, kind) =>
    isWorthTurning({ width, height: 15 }, { width: 360, height: 640 }, kind);
  expect([turned(23, 'picture'), turned(44, 'picture'), turned(44, 'drawing')]).toEqual([
    false,
    true,
    false,
  ]);
});

test('a ring of wall has an outer and an inner outline, of four corners each', () => {
  const board = boardFromRows(['####', '#..#', '####']);
  const loops = outline(board, (cell) => board.tiles[cell] === '#').match(/M[^Z]+/g);
  expect(loops.map((loop) => loop.match(/(?<=Q)\d \d/g).sort())).toEqual([
    ['0 0', '0 3', '4 0', '4 3'],
    ['1 1', '1 2', '3 1', '3 2'],
  ]);
});

const wrap = { mode: 'wrap', speed: 5, width: 8, height: 8, food: 1 };

test('each step begins where the last one ended, through bends, meals and edges', () => {
  const state = rules.start(wrap, 1);
  state.food = [state.snakes[0].head + 1];
  const ends = (progress) => {
    const spine = spineOf(state.board, state.snakes[0], progress);
    return [pointAt(spine, spine.tail), pointAt(spine, spine.head)];
  };
  for (const way of [RIGHT, UP, RIGHT, RIGHT, RIGHT, DOWN, DOWN, LEFT, LEFT]) {
    const before = ends(1);
    stepTowards(state, way);
    expect(ends(0)).toEqual(before);
  }
});

test('a head going over an edge shows on both sides', () => {
  const state = rules.start(wrap, 1);
  for (let step = 0; step < 4; step++) stepTowards(state, RIGHT);
  expect(headPoints(spineOf(state.board, state.snakes[0], 0.5)).map(({ x }) => x)).toEqual([8, 0]);
});

test('the head leans into a turn before the step that takes it', () => {
  const state = rules.start(wrap, 1);
  stepTowards(state, RIGHT);
  rules.act(state, DOWN);
  expect(intendedAngle(state.snakes[0])).toBeCloseTo(0.3 * Math.PI);
});
