import { describe, expect, test } from 'vitest';
import { createRandom, pick } from '$lib/core/random';
import { DEFAULT_HANDLING, INSTANT, type Action, type Direction, type Handling } from './actions';
import { LATE_DROP_TICKS } from './advance';
import { perform, scene } from '../testing/scenes';
import { isResting } from './field';
import { rules } from './index';
import { PARTS_PER_TICK, partsPerRow } from './motion';
import { bottomRow } from './piece';

const press = (direction: Direction): Action => ({ type: 'press', direction });
const release = (direction: Direction): Action => ({ type: 'release', direction });
const step = (direction: Direction): Action => ({ type: 'step', direction });
const handling = (change: Partial<Handling>): Action => ({
  type: 'handling',
  handling: { ...DEFAULT_HANDLING, ...change },
});
const wiggle = (moves: number) =>
  Array.from({ length: moves }, (_, move) => [29, step(move % 2 ? 'left' : 'right')]).flat();

describe('gravity', () => {
  test('the table follows the formula, up to 20 rows a tick', () => {
    for (let level = 1; level <= 40; level++) {
      const ticks = Math.max(1 / 20, 60 * (0.8 - 0.007 * (level - 1)) ** (level - 1));
      expect(partsPerRow(level)).toBe(Math.round(ticks * PARTS_PER_TICK));
    }
  });

  test.each([
    [1, 59, 0],
    [1, 60, 1],
    [6, 60, 3],
    [15, 4, 9],
    [19, 1, 19],
  ])('at level %i, %i ticks bring a piece down %i rows', (level, ticks, rows) => {
    const state = { ...scene(), level };
    perform(state, ticks);
    expect(bottomRow(state.falling.piece)).toBe(19 - rows);
  });

  test.each([
    [20, 1 + 4],
    [5, 1 + 1],
    [INSTANT, 19],
  ])('soft drop at speed %i covers %i rows in 12 ticks', (softDrop, rows) => {
    const state = scene();
    perform(state, handling({ softDrop }), press('down'), 12);
    expect([19 - bottomRow(state.falling.piece), state.score]).toEqual([rows, rows]);
  });
});

describe('lock delay', () => {
  const onFloor = () => scene('...OO..... ...OO.....');

  test('a resting piece locks after 500 ms', () => {
    const state = onFloor();
    perform(state, 29);
    expect(state.counts.pieces).toBe(0);
    perform(state, 1);
    expect(state.counts.pieces).toBe(1);
  });

  test('fifteen moves each restart it, and the sixteenth does not', () => {
    const state = onFloor();
    perform(state, ...wiggle(16));
    expect(state.counts.pieces).toBe(0);
    perform(state, 1);
    expect(state.counts.pieces).toBe(1);
  });

  test('a new lowest row refills the resets', () => {
    const state = scene('.OO....... .OO....... ###.......');
    perform(state, ...wiggle(15), step('right'), 45);
    expect([state.falling.resets, state.counts.pieces]).toEqual([0, 0]);
    perform(state, 15);
    expect(state.falling.resets).toBe(15);
  });

  test('a piece that locks by itself does not pass a late hard drop on to the next', () => {
    const state = onFloor();
    perform(state, 30 + LATE_DROP_TICKS - 1);
    expect(rules.act(state, { type: 'drop' })).toEqual({
      ok: false,
      problem: { kind: 'lateDrop' },
    });
    perform(state, 1, { type: 'drop' }, { type: 'drop' });
    expect(state.counts.pieces).toBe(3);
  });

  test('a hard drop on the tick that the delay runs out does not place the piece twice', () => {
    for (const wait of [29, 30]) {
      const state = onFloor();
      perform(state, wait);
      rules.act(state, { type: 'drop' });
      perform(state, 2);
      expect(state.field.flat().filter(Boolean)).toHaveLength(4);
    }
  });

  test.each(['left', 'right'] as const)('turning against the %s wall cannot stall', (side) => {
    for (let seed = 0; seed < 30; seed++) {
      const state = rules.start({ mode: 'marathon', difficulty: 'easy' }, seed);
      const random = createRandom(seed);
      perform(state, press(side));
      while (state.counts.pieces < 3 && state.ticks < 10_000) {
        rules.act(state, { type: 'turn', turn: pick(random, [1, 1, 2, 3] as const) });
        perform(state, 1);
      }
      expect(state.counts.pieces).toBe(3);
    }
  });

  test('a piece kicked into the air with no resets left still locks, on the ground', () => {
    const state = scene('....T..... ...TTT....');
    state.falling.resets = 0;
    perform(state, { type: 'turn', turn: 2 }, { type: 'turn', turn: 2 });
    expect(isResting(state.field, state.falling.piece)).toBe(false);
    perform(state, 30);
    expect(state.field[0].filter(Boolean)).toHaveLength(3);
  });
});

describe('auto-repeat', () => {
  /** The column of an O that starts in mid-air at column 4, after the script. */
  function columnAfter(...script: (Action | number)[]) {
    const state = scene('....OO.... ....OO....' + ' ..........'.repeat(10));
    perform(state, ...script);
    return state.falling.piece.x;
  }

  test('a press moves at once, again after 167 ms, and then every 33 ms', () => {
    const columns = [0, 9, 10, 11, 12, 14].map((ticks) => columnAfter(press('right'), ticks));
    expect(columns).toEqual([5, 5, 6, 6, 7, 8]);
  });

  test('a press and release within one tick still counts', () => {
    expect(columnAfter(press('left'), release('left'), 30)).toBe(3);
  });

  test('an instant rate reaches the wall as the delay ends', () => {
    const instant = handling({ delay: 4, rate: INSTANT });
    expect([3, 4].map((ticks) => columnAfter(instant, press('left'), ticks))).toEqual([3, 0]);
  });

  test('the last direction pressed wins, and the other takes over again', () => {
    const both = [press('left'), 5, press('right'), 12];
    expect(columnAfter(...both)).toBe(6);
    expect(columnAfter(...both, release('right'), 9)).toBe(6);
    expect(columnAfter(...both, release('right'), 10)).toBe(5);
  });

  test('letting go of the older direction does not interrupt the newer', () => {
    expect(columnAfter(press('left'), press('right'), 9, release('left'), 1)).toBe(5);
  });

  test('a charged repeat carries over to the next piece', () => {
    const state = scene();
    perform(state, handling({ rate: INSTANT }), press('left'), 10, { type: 'drop' });
    expect(state.falling.piece.x).toBe(0);
  });

  test('releasing all keys stops the repeat', () => {
    expect(columnAfter(press('left'), press('down'), { type: 'releaseKeys' }, 30)).toBe(3);
  });
});
