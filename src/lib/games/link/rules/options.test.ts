import * as v from 'valibot';
import { expect, test } from 'vitest';
import { customProblems, optionsSchema } from './options';

const CLASSIC = { mode: 'custom', width: 10, height: 8, kinds: 10, seconds: 60, gravity: 'none' };

test.each([
  {},
  { width: 18, height: 12, kinds: 32 },
  { width: 12, height: 18, kinds: 32 },
  { width: 2, height: 2, kinds: 2, seconds: 0 },
])('a custom board with %o is possible', (change) => {
  expect(v.is(optionsSchema, { ...CLASSIC, ...change })).toBe(true);
});

test.each([
  [{ width: 19 }, 'width', { kind: 'outOfRange', least: 2, most: 18 }],
  [{ width: null }, 'width', { kind: 'outOfRange', least: 2, most: 18 }],
  [{ height: 4.5 }, 'height', { kind: 'outOfRange', least: 2, most: 18 }],
  [{ width: 14, height: 14 }, 'height', { kind: 'tooLarge', most: 12 }],
  [{ width: 7, height: 5 }, 'height', { kind: 'oddCells', cells: 35 }],
  [{ width: 4, height: 4 }, 'kinds', { kind: 'tooManyKinds', pairs: 8 }],
  [{ kinds: 33 }, 'kinds', { kind: 'outOfRange', least: 1, most: 32 }],
  [{ seconds: -1 }, 'seconds', { kind: 'outOfRange', least: 0, most: 3600 }],
])('a custom board with %o is refused at its %s', (change, field, problem) => {
  const custom = { ...CLASSIC, ...change };
  expect(customProblems(custom)).toEqual({ [field]: problem });
  expect(v.is(optionsSchema, custom)).toBe(false);
});

test.each([0, 13])('there is no stage %i', (stage) => {
  expect(v.is(optionsSchema, { mode: 'stages', level: 'easy', stage })).toBe(false);
});
