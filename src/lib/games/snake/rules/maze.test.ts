import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rows } from '../testing/drawn';
import { boardFromRows, DIRECTIONS, isFloor, neighbour, rowsOf } from './board';
import { cellsOnLoops, survey } from './loops';
import { findFaults, foodCellsOf } from './maze';

function markFood(drawing, quota) {
  const board = boardFromRows(rows(drawing));
  const tiles = [...board.tiles];
  for (const cell of foodCellsOf(board, quota)) tiles[cell] = 'o';
  return rowsOf({ ...board, tiles: tiles.join('') });
}

test('food lies on loops: not in dead ends, corridors between loops, tight pockets or sealed rooms', () => {
  const drawing = `
    S..###...#...
    .#.....#.#.#.
    ...###...#...
    .######.#####
    .#####..E####
    ######..#####`;
  expect(markFood(drawing, 2)).toEqual(
    rows(`
    Soo###ooo#...
    o#o...o#o#.#.
    ooo###ooo#...
    .######.#####
    .#####..E####
    ######..#####`),
  );
});

test('food never lies on a key, a door, an arrow or where a beetle sets off', () => {
  expect(markFood('S.K.. .>.H. ..D.E', 1)).toEqual(rows('SoKoo o>oHo ooDoE'));
});

test('a portal can close a loop', () => {
  expect(markFood('1S......1 ####E#### #########', 1)[0]).toBe('1Soooooo1');
});

/** A cell is on a loop if two of its neighbours are still joined without it. */
function onLoopSlowly(board, cell) {
  const around = (from) =>
    DIRECTIONS.map((way) => neighbour(board, from, way)).filter((to) => isFloor(board, to));
  return around(cell).some((first) => {
    const seen = new Set([first]);
    for (const from of seen) for (const to of around(from)) if (to !== cell) seen.add(to);
    return around(cell).some((other) => other !== first && seen.has(other));
  });
}

test('the search for loops agrees with a slow and obvious one', () => {
  const tiles = fc.array(fc.constantFrom('.', '.', '#'), { minLength: 47, maxLength: 47 });
  let withLoops = 0;
  const agrees = fc.property(tiles, (rest) => {
    const board = { width: 8, height: 6, tiles: `S${rest.join('')}`, wraps: false };
    const found = survey(board, 0);
    const expected = found.reached.filter((cell) => onLoopSlowly(board, cell));
    if (expected.length > 0) withLoops++;
    expect(cellsOnLoops(found, 0)).toEqual(expected.sort((a, b) => a - b));
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
  expect(withLoops).toBeGreaterThan(100);
});

test('the largest open maze is surveyed whole', () => {
  const board = { width: 64, height: 64, tiles: '.'.repeat(4096), wraps: false };
  expect(cellsOnLoops(survey(board, 0), 4095)).toHaveLength(4096);
});

const at = (...points) => points.map(([x, y]) => ({ x, y }));

test.each([
  ['S.. ... ..E', 1, []],
  ['S.# #.# #.E', 0, []],
  [
    '... ... ...',
    0,
    [
      { kind: 'noStart', at: [] },
      { kind: 'noExit', at: [] },
    ],
  ],
  ['S.S ... ..E', 0, [{ kind: 'manyStarts', at: at([0, 0], [2, 0]) }]],
  ['S.E ... ..E', 0, [{ kind: 'manyExits', at: at([2, 0], [2, 2]) }]],
  ['S.. .## .#E', 0, [{ kind: 'exitUnreachable', at: at([2, 2]) }]],
  ['S.. .3. ..E', 0, [{ kind: 'unpairedPortal', portal: '3', at: at([1, 1]) }]],
  ['S11.E ##### #####', 0, []],
  ['S.1 ..# E#1', 0, [{ kind: 'blockedPortal', portal: '1', at: at([2, 0], [2, 2]) }]],
  ['S.1 ### 1.E', 0, []],
  ['S.# #.# #.E', 1, [{ kind: 'noLoop', length: 5, at: [] }]],
  ['S.. ... ..E', 4, [{ kind: 'noLoop', length: 8, at: [] }]],
  ['SKD.E ##### #####', 0, []],
  ['S.D.E ##### #####', 0, [{ kind: 'noKey', at: at([2, 0]) }]],
  ['SKDKE ##### #####', 0, [{ kind: 'keyUnreachable', at: at([3, 0]) }]],
  ['S.<.E ##### #####', 0, [{ kind: 'exitUnreachable', at: at([4, 0]) }]],
  ['S..<E ##### #####', 0, [{ kind: 'exitUnreachable', at: at([4, 0]) }]],
  ['S.>.E ##### #####', 0, []],
  ['S..>.E ...### ...###', 1, [{ kind: 'noWayBack', at: at([3, 0]) }]],
  ['S..>.E ...#.# ...<.#', 1, []],
  ['SK.>.E ...#.# ...D.#', 1, [{ kind: 'noWayBack', at: at([3, 0]) }]],
  ['SH..E #.... #....', 0, [{ kind: 'exitUnreachable', at: at([4, 0]) }]],
  ['SH..E ..... #....', 0, []],
])('the faults of %s with a quota of %i', (drawing, quota, faults) => {
  expect(findFaults({ title: '', quota, rows: rows(drawing) })).toEqual(faults);
});
