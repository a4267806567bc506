import { expect, test } from 'vitest';
import { rules } from '../rules';
import { boardFromRows, DOWN, LEFT, RIGHT, UP } from '../rules/board';
import { stepTowards } from '../bot';
import { boardDirection, boardPoint, fitCamera } from './camera';
import { intendedAngle } from './expression';
import { outline } from './outline';
import { contrast, distance, paletteFor } from './palette';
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

test('an upright phone turns a wide board, and keys and touches follow the screen', () => {
  const board = { width: 44, height: 30 };
  const camera = fitCamera(board, { width: 360, height: 560 });
  expect(camera.sideways).toBe(true);
  expect([UP, RIGHT].map((way) => boardDirection(camera, way))).toEqual([RIGHT, DOWN]);
  expect(boardPoint(camera, board, { x: camera.left + 1, y: camera.top + 1 })).toEqual({
    x: 43,
    y: 0,
  });
});

test('a board is not turned on a wide screen, nor for a small gain', () => {
  expect(fitCamera({ width: 44, height: 30 }, { width: 1280, height: 700 }).sideways).toBe(false);
  expect(fitCamera({ width: 23, height: 21 }, { width: 360, height: 560 }).sideways).toBe(false);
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
  expect(intendedAngle(state)).toBeCloseTo(0.3 * Math.PI);
});
