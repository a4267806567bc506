import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draw, emptyRoom, line, resize } from './drawing';
import { zoomCamera, WHOLE, zoomed } from './zoom';

const rows = (drawing) => drawing.split(' ');
const at = (x, y) => ({ x, y });

test('placing the exit moves it, and mends the wall that it leaves', () => {
  expect(draw(rows('#### #S.E ####'), 'exit', at(2, 1))).toEqual(rows('#### #SE# ####'));
  expect(draw(rows('#### #S.E ####'), 'start', at(2, 1))).toEqual(rows('#### #.SE ####'));
});

test('portals pair up as they are placed, and a lone end is matched first', () => {
  const place = (drawing, x) => draw([drawing, '.....'], 'portal', at(x, 0))[0];
  expect([place('.....', 0), place('1....', 1), place('11...', 2)]).toEqual([
    '1....',
    '11...',
    '112..',
  ]);
  expect([place('..2..', 0), place('1....', 0)]).toEqual(['2.2..', '1....']);
});

test('drawing off the sheet changes nothing', () => {
  const room = emptyRoom(4, 4);
  for (const point of [at(-1, 1), at(4, 1), at(1, 4)]) expect(draw(room, 'exit', point)).toBe(room);
});

test('a line joins its ends by single steps', () => {
  const point = fc.record({
    x: fc.integer({ min: -9, max: 70 }),
    y: fc.integer({ min: -9, max: 70 }),
  });
  const joins = fc.property(point, point, (from, to) => {
    const points = line(from, to);
    expect([points[0], points.at(-1)]).toEqual([from, to]);
    return points
      .slice(1)
      .every(({ x, y }, i) => Math.hypot(x - points[i].x, y - points[i].y) === 1);
  });
  fc.assert(joins, { seed: 1 });
});

test('resizing keeps the outer wall and its exit', () => {
  const maze = rows('#### #S.E #..# ####');
  expect(resize(maze, 6, 5)).toEqual(rows('###### #S...E #....# #....# ######'));
  expect(resize(maze, 3, 3)).toEqual(rows('### #SE ###'));
  expect(resize(maze, 4, 4)).toEqual(maze);
});

test('shrinking moves the start and the exit in, rather than cut them off', () => {
  const maze = rows('###### #....# #....# #...SE ######');
  expect(resize(maze, 4, 4)).toEqual(rows('#### #..# #.SE ####'));
  expect(resize(rows('###### #..SE# ######'), 3, 3).join('')).toMatch(/^(?=.*S)(?=.*E)/);
});

test('drawing over an arrow or a beetle turns it', () => {
  const again = (tool) => (tile) => draw([`${tile}..`], tool, at(0, 0))[0][0];
  expect([...'.^>V<'].map(again('arrow')).join('')).toBe('^>V<^');
  expect([...'.HI'].map(again('beetle')).join('')).toBe('HIH');
});

test('zooming keeps the point under the fingers, and never leaves the sheet', () => {
  const fitted = { cell: 10, left: 0, top: 0, sideways: false };
  const closer = zoomed(WHOLE, fitted, 2, at(0.5, 0.25), at(0.5, 0.25));
  expect(zoomCamera(closer, fitted, 400, 400)).toMatchObject({ cell: 20, left: -200, top: -100 });
  expect(zoomed(closer, fitted, 0.1, at(0.9, 0.9), at(0.1, 0.1))).toEqual(WHOLE);
});
