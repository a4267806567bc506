import { expect, test } from 'vitest';
import { soloRules as rules } from '../rules';
import { DOWN, UP } from '../rules/board';
import { drawn } from '../testing/drawn';
import { placeOnBoard } from './camera';
import { pointersOf, wayTapped } from './pointers';

function atTheWall() {
  const state = drawn('...# .>A# ...#', ['peaceful']);
  rules.advance(state, 60);
  return state;
}

test('a moving snake has no pointers', () => {
  expect(pointersOf(drawn('... >A. ...', ['peaceful']))).toEqual([]);
});

test('a peaceful snake that is held up shows its ways out', () => {
  expect(pointersOf(atTheWall()).map(({ way }) => way)).toEqual([UP, DOWN]);
});

test.each([
  [{ x: 2.9, y: 0.3 }, UP],
  [{ x: 2.5, y: 3.5 }, DOWN],
  [{ x: 0.5, y: 1.5 }, undefined],
])('a tap at %j goes %s', (tap, way) => {
  expect(wayTapped(atTheWall(), tap)).toBe(way);
});

test('on a board that is turned, its top left corner is at the bottom left of the screen', () => {
  const camera = { left: 5, top: 7, cell: 10, sideways: true };
  expect(placeOnBoard(camera, { width: 20, height: 15 }, { x: 25, y: 197 })).toEqual({
    x: 1,
    y: 2,
  });
});
