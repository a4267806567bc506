import { expect, test } from 'vitest';
import { drawField, perform, scene } from '../testing/scenes';
import type { Spin } from './rotation';
import { award } from './scoring';
import type { Event } from './state';

const drop = { type: 'drop' } as const;
const awardIn = (events: Event[]) => events.find((event) => event.type === 'locked')?.award;

/** The points of each piece in turn, at level 1. */
function pointsFor(...placements: [spin: Spin, lines: number][]) {
  const streaks = { clears: 0, difficult: 0 };
  return placements.map(
    ([spin, lines]) => award(streaks, { spin, lines, perfect: false }, 1).points,
  );
}

test.each([
  ['plain', [0, 100, 300, 500, 800]],
  ['mini', [100, 200, 400]],
  ['spin', [400, 800, 1200, 1600]],
] as const)('a %s piece earns %j by its lines', (spin, points) => {
  expect(points.flatMap((_, lines) => pointsFor([spin, lines]))).toEqual(points);
});

test('a perfect clear adds its bonus, and the level multiplies everything', () => {
  const points = [1, 2, 3, 4].map(
    (lines) =>
      award({ clears: 0, difficult: 0 }, { spin: 'plain', lines, perfect: true }, 3).points,
  );
  expect(points).toEqual([3 * 900, 3 * 1500, 3 * 2300, 3 * 2800]);
});

test('a combo adds 50 a step until a piece clears nothing', () => {
  expect(pointsFor(['plain', 1], ['plain', 1], ['plain', 1], ['plain', 0], ['plain', 1])).toEqual([
    100, 150, 200, 0, 100,
  ]);
});

test.each([
  ['plain', 0, 1200],
  ['spin', 0, 1200],
  ['mini', 1, 1200],
  ['plain', 1, 800],
  ['plain', 2, 800],
  ['plain', 3, 800],
] as const)('after a quad and a %s piece with %i lines, a quad earns %i', (spin, lines, points) => {
  expect(pointsFor(['plain', 4], [spin, lines], ['plain', 0], ['plain', 4]).at(-1)).toBe(points);
});

test('a T-spin without lines neither earns nor starts a back-to-back', () => {
  expect(pointsFor(['spin', 0], ['plain', 4], ['spin', 0])).toEqual([400, 800, 400]);
});

test('a T turned into a slot with both front corners filled is a full T-spin', () => {
  const state = scene(`
    ####T.....
    ###TT.####
    ####T#####`);
  const events = perform(state, { type: 'turn', turn: 3 }, drop);
  expect(awardIn(events)).toMatchObject({ spin: 'spin', lines: 2, points: 1200 });
  expect(drawField(state.field)).toEqual(['####......']);
});

test('with one front corner open it is a mini', () => {
  const state = scene(`
    .T........
    TTT.......
    .#########`);
  const events = perform(state, { type: 'turn', turn: 1 }, drop);
  expect(awardIn(events)).toMatchObject({ spin: 'mini', lines: 1, points: 200 });
});

test('the fifth kick makes a full T-spin even with a front corner open', () => {
  const state = scene(`
    ##T.......
    #TTT......
    #.########
    #..#######
    #..#######`);
  const events = perform(state, { type: 'turn', turn: 1 }, drop);
  expect(awardIn(events)).toMatchObject({ spin: 'spin', lines: 2 });
});

test('a T dropped into three corners without a last turn is no T-spin', () => {
  const state = scene(`
    T.........
    TT........
    T.........
    ..........
    .#########`);
  expect(awardIn(perform(state, drop))).toMatchObject({ spin: 'plain', lines: 1 });
});

test('a T that spins and then drops further is no T-spin', () => {
  const state = scene(`
    ####T#....
    ###TT.####
    ####T.####
    ####.#####`);
  perform(state, { type: 'turn', turn: 2 });
  expect(state.falling.spin).toBe('mini');
  expect(awardIn(perform(state, drop))?.spin).toBe('plain');
});

test('soft drop earns 1 a cell and hard drop 2, whatever the level', () => {
  const state = scene('', { mode: 'marathon', difficulty: 'normal' });
  perform(state, { type: 'step', direction: 'down' }, { type: 'press', direction: 'down' });
  expect(state.score).toBe(2);
  perform(state, drop);
  expect(state.score).toBe(2 + 17 * 2);
});

test('emptying the field is a perfect clear', () => {
  const state = scene('###IIII###');
  expect(awardIn(perform(state, drop))).toMatchObject({ perfect: true, points: 900 });
  expect(state.counts).toMatchObject({ pieces: 1, singles: 1, perfectClears: 1 });
});

test('the tenth line is paid at the old level and brings the next', () => {
  const state = scene('#......... ###IIII###');
  state.lines = 9;
  expect(perform(state, drop)).toContainEqual({ type: 'levelUp', level: 2 });
  expect(state.score).toBe(100);
});
