import { describe, expect, test } from 'vitest';
import { createRandom } from '$lib/core/random';
import { drawBoard, parseBoard } from '../../testing/drawn-board';
import { cellAt, columnOf, rowOf } from '../board';
import { rearrange } from '../deal';
import { clears, isMove, isOverdue, moves, removePair } from '../moves';
import { isHidden } from '.';

/** Reads cells as `x,y`. */
const cells = (board, text) =>
  text.split(' ').map((at) => cellAt(board, ...at.split(',').map(Number)));

function match(board, text) {
  const pair = cells(board, text);
  expect(isMove(board, pair)).toBe(true);
  return removePair(board, pair);
}

const specialsOn = (board) =>
  [...board.specials]
    .map(([at, { name, count }]) => `${columnOf(board, at)},${rowOf(board, at)} ${name} ${count}`)
    .sort();

describe('ice', () => {
  test('it holds its tile until a pair goes beside it, and one at its corner is not beside it', () => {
    const board = parseBoard(`
      A A Bi B
      C C D  D`);
    expect(isMove(board, cells(board, '2,0 3,0'))).toBe(false);
    expect(match(board, '0,1 1,1')).toEqual([]);
    expect(match(board, '0,0 1,0')).toEqual([{ name: 'ice', cells: cells(board, '2,0') }]);
    expect(isMove(board, cells(board, '2,0 3,0'))).toBe(true);
  });

  test('thick ice takes two pairs', () => {
    const board = parseBoard('A A BI C C B');
    match(board, '0,0 1,0');
    expect(specialsOn(board)).toEqual(['2,0 ice 1']);
    match(board, '3,0 4,0');
    expect(specialsOn(board)).toEqual([]);
  });

  test('with no tile beside it, it breaks at any pair', () => {
    const board = parseBoard('Bi . A A B');
    match(board, '2,0 3,0');
    expect(specialsOn(board)).toEqual([]);
  });

  test('it falls with its tile', () => {
    const board = parseBoard('Bi B\nC C\nA A', 'down');
    match(board, '0,2 1,2');
    expect(specialsOn(board)).toEqual(['0,1 ice 1']);
  });
});

test('ivy spreads after a pair that does not cut it', () => {
  const board = parseBoard('Av B C C D D B A E E');
  match(board, '8,0 9,0');
  expect(specialsOn(board)).toEqual(['0,0 ivy 0', '1,0 ivy 0']);
  match(board, '2,0 3,0');
  expect(specialsOn(board)).toEqual(['0,0 ivy 0']);
});

test('locks open with the last key', () => {
  const board = parseBoard('Ak A Bk B Cl Cl');
  match(board, '0,0 1,0');
  expect(isMove(board, cells(board, '4,0 5,0'))).toBe(false);
  expect(match(board, '2,0 3,0').map(({ name }) => name)).toEqual(['lock', 'key']);
  expect(isMove(board, cells(board, '4,0 5,0'))).toBe(true);
});

test('a clam can be picked on every other move', () => {
  const board = parseBoard('Au A Bn B C C');
  expect([...moves(board)]).toEqual([cells(board, '0,0 1,0'), cells(board, '4,0 5,0')]);
  match(board, '4,0 5,0');
  expect([...moves(board)]).toEqual([cells(board, '2,0 3,0')]);
});

test('a bomb of 2 may go with the second pair, and no later', () => {
  const [defused, late] = [0, 1].map(() => parseBoard('A2 A B B C C'));
  for (const board of [defused, late]) match(board, '2,0 3,0');
  match(defused, '0,0 1,0');
  match(late, '4,0 5,0');
  expect([isOverdue(defused), isOverdue(late), [...moves(late)]]).toEqual([false, true, []]);
});

test('a rocket clears the plain twins nearest the middle, path or no path', () => {
  const board = parseBoard(`
    Ar A D  D
    E  B C  E
    F  C Bi F`);
  match(board, '0,0 1,0');
  expect(drawBoard(board)).toEqual(['. . D D', 'E B . E', 'F . B F']);
});

test('a current shifts its row with its gaps and specials, past stones and round the end', () => {
  const board = parseBoard(`
    A A Bc # C >
    B C Dc _ D <`);
  match(board, '0,0 1,0');
  expect(drawBoard(board)).toEqual(['C . . # B', 'C D D _ B']);
  expect(specialsOn(board).filter((it) => it.includes('chick'))).toEqual([
    '1,1 chick 0',
    '4,0 chick 0',
  ]);
});

test('portals hand their tiles on', () => {
  const board = parseBoard('Ap Bp Cp D D A B C');
  match(board, '3,0 4,0');
  expect(drawBoard(board)).toEqual(['C A B . . A B C']);
});

test('a face-down tile is hidden, and plays like any other', () => {
  const board = parseBoard('A? A');
  expect(cells(board, '0,0 1,0').map((cell) => isHidden(board, cell))).toEqual([true, false]);
  expect(clears(board, [cells(board, '0,0 1,0')])).toBe(true);
});

describe('a shuffle', () => {
  test('leaves specials where they are, and brings a twin to a bomb on its last move', () => {
    for (let seed = 0; seed < 20; seed++) {
      const board = parseBoard(`
        A B  C  D
        B E1 Ai C
        D F  F  E`);
      const before = specialsOn(board);
      expect(clears(board, rearrange(board, createRandom(seed)))).toBe(true);
      expect(specialsOn(board)).toEqual(before);
    }
  });

  test.each(['Ai Bi Ac Bi', 'An Bn Ac Bn', 'A1 B1 C1 Ac B C'])(
    'takes off what leaves no way to win %s, but never a chick',
    (drawing) => {
      const board = parseBoard(drawing);
      expect(clears(board, rearrange(board, createRandom(1)))).toBe(true);
      expect(specialsOn(board)).toEqual([expect.stringContaining('chick')]);
    },
  );
});
