import { expect, test } from 'vitest';
import { createRandom, nextInt } from '$lib/core/random';
import { parseBoard } from '../testing/drawn-board';
import {
  areTwins,
  cellAt,
  columnOf,
  distance,
  EMPTY,
  makeTile,
  occupiedCells,
  rowOf,
  STONE,
} from './board';
import { moves } from './moves';
import { connects, findPath } from './path';
import { layOut } from './shapes';

/** The path between the two As, as "x,y" points. */
function pathIn(drawing) {
  const board = parseBoard(drawing);
  const [from, to] = board.slots.filter((cell) => areTwins(board.cells[cell], makeTile(0, 0)));
  const path = findPath(board, from, to);
  return path?.map((cell) => [columnOf(board, cell), rowOf(board, cell)].join()).join(' ');
}

test('neighbours join in one segment', () => {
  expect(pathIn('A A')).toBe('0,0 1,0');
});

test('a path may run outside the board', () => {
  expect(
    pathIn(`
      A B A
      C C B`),
  ).toBe('0,0 0,-1 2,-1 2,0');
});

test('of equally short paths, the one with fewer corners is drawn', () => {
  expect(
    pathIn(`
      A . .
      B . .
      B . A`),
  ).toBe('0,0 2,0 2,2');
});

test('a third corner is one too many', () => {
  expect(
    pathIn(`
      A B
      B A`),
  ).toBeUndefined();
});

test('a stone blocks a path and a hole does not', () => {
  const between = (mark) => pathIn(`B B B\nA ${mark} A\nB B B`);
  expect(between('#')).toBeUndefined();
  expect(between('_')).toBe('0,1 2,1');
});

/** Walks every way of at most three segments, a cell at a time, and gives the shortest's length. */
function bruteForce(board, from, to) {
  const walk = (x, y, heading, segments) => {
    let best = Infinity;
    [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ].forEach(([dx, dy], direction) => {
      const used = segments + (direction === heading ? 0 : 1);
      const [nextX, nextY] = [x + dx, y + dy];
      if (used > 3 || nextX < -1 || nextY < -1 || nextX > board.width || nextY > board.height)
        return;
      const cell = cellAt(board, nextX, nextY);
      if (cell === to) best = 1;
      else if (board.cells[cell] === EMPTY)
        best = Math.min(best, 1 + walk(nextX, nextY, direction, used));
    });
    return best;
  };
  return walk(columnOf(board, from), rowOf(board, from), -1, 0);
}

/** The cells that a path enters, in order, if each of its segments is straight. */
function cellsAlong(board, path) {
  return path.slice(1).flatMap((end, index) => {
    const start = path[index];
    const straight =
      rowOf(board, start) === rowOf(board, end) || columnOf(board, start) === columnOf(board, end);
    const length = straight ? distance(board, start, end) : 0;
    return Array.from({ length }, (_, step) => start + ((end - start) / length) * (step + 1));
  });
}

test('paths and moves agree with a brute-force search on 1,000 random boards', () => {
  const random = createRandom(1);
  const seen = { joined: 0, blocked: 0 };
  for (let round = 0; round < 1000; round++) {
    const size = { width: 1 + nextInt(random, 12), height: 1 + nextInt(random, 8) };
    const board = layOut({ ...size, shape: 'full', gravity: 'none' });
    const fullness = 10 + nextInt(random, 90);
    board.slots.forEach((cell, serial) => {
      if (nextInt(random, 100) >= fullness) return;
      board.cells[cell] = nextInt(random, 10) === 0 ? STONE : makeTile(nextInt(random, 6), serial);
    });

    const legal = [];
    for (const to of occupiedCells(board)) {
      for (const from of occupiedCells(board)) {
        if (from >= to || !areTwins(board.cells[from], board.cells[to])) continue;
        const shortest = bruteForce(board, from, to);
        const path = findPath(board, from, to);
        const entered = path && cellsAlong(board, path);
        expect(entered?.length ?? Infinity).toBe(shortest);
        expect(connects(board, from, to)).toBe(path !== null);
        seen[path ? 'joined' : 'blocked']++;
        if (!path) continue;
        expect(path.length).toBeLessThanOrEqual(4);
        expect(entered.filter((cell) => board.cells[cell] !== EMPTY)).toEqual([to]);
        legal.push(`${from},${to}`);
      }
    }
    expect([...moves(board)].map(String).sort()).toEqual(legal.sort());
  }
  expect(Math.min(seen.joined, seen.blocked)).toBeGreaterThan(5000);
});
