import { expect, test } from 'vitest';
import { drawBoard, parseBoard } from '../testing/drawn-board';
import { settle } from './gravity';

function settled(drawing, gravity) {
  const board = parseBoard(drawing, gravity);
  settle(board);
  return drawBoard(board);
}

test.each([
  ['none', '. A . B . . C .'],
  ['left', 'A B C . . . . .'],
  ['right', '. . . . . A B C'],
  ['outward', 'A B . . . . . C'],
  ['inward', '. . A B C . . .'],
])('gravity %s keeps the tiles in order', (gravity, row) => {
  expect(settled('. A . B . . C .', gravity)).toEqual([row]);
});

test('tiles rest on stones and slide across holes', () => {
  const drawing = `
    A B .
    . _ C
    # . .
    . _ D`;
  expect(settled(drawing, 'down')).toEqual(['. . .', 'A _ .', '# B C', '. _ D']);
  expect(settled(drawing, 'up')).toEqual(['A B C', '. _ D', '# . .', '. _ .']);
});

test('the middle column of an odd board belongs to the left half', () => {
  expect(settled('. . A B .', 'outward')).toEqual(['A . . . B']);
});
