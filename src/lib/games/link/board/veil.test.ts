import { expect, test } from 'vitest';
import { parseBoard } from '../testing/drawn-board';
import { faceDownSpots } from './veil';

const topGone = parseBoard(`
  . A .
  B A B`);
const bottomGone = parseBoard(`
  C D C
  . . D`);

test('a rival’s tiles go in reading order, whichever pair was taken', () => {
  const left = [
    { x: 2, y: 0 },
    { x: 0, y: 1 },
    { x: 1, y: 1 },
    { x: 2, y: 1 },
  ];
  expect([faceDownSpots(topGone, false), faceDownSpots(bottomGone, false)]).toEqual([left, left]);
});

test('on a turned board, the order is the screen’s', () => {
  expect(faceDownSpots(topGone, true).map(({ y }) => y)).toEqual([1, 1, 2, 2]);
});
