import { expect, test } from 'vitest';
import { pointName } from '../rules/notation';
import {
  boardWidth,
  GAP,
  isSecondTap,
  nearestPoint,
  pointAfterKey,
  spotOf,
  starPoints,
} from './geometry';

const h8 = 112;
const near = (across: number, down: number) => ({
  x: spotOf(15, h8).x + across * GAP,
  y: spotOf(15, h8).y + down * GAP,
});

test('a click snaps to the nearest point, also from the margin', () => {
  const spots = [
    near(0.49, -0.49),
    near(0.51, 0),
    { x: 0, y: 0 },
    { x: boardWidth(15), y: boardWidth(15) },
  ];
  expect(spots.map((spot) => pointName(15, nearestPoint(15, spot)))).toEqual([
    'h8',
    'i8',
    'a15',
    'o1',
  ]);
});

test('a second tap may stray a little, but not as far as the next point', () => {
  expect(isSecondTap(15, h8, near(0.6, -0.6))).toBe(true);
  expect(isSecondTap(15, h8, near(0.8, 0))).toBe(false);
});

test.each([
  [15, 'd12 l12 d4 l4 h8'],
  [19, 'd16 j16 p16 d10 j10 p10 d4 j4 p4'],
  [20, 'd17 q17 d4 q4'],
])('the star points of %i lines', (size, names) => {
  expect(
    starPoints(size)
      .map((point) => pointName(size, point))
      .join(' '),
  ).toBe(names);
});

test('keys stop at the edge', () => {
  expect(['ArrowUp', 'End', 'PageDown', 'x'].map((key) => pointAfterKey(15, h8, key))).toEqual([
    97,
    119,
    217,
    null,
  ]);
  expect(pointAfterKey(15, 14, 'ArrowRight')).toBe(14);
});
