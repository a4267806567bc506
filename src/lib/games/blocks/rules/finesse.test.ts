import { describe, expect, test } from 'vitest';
import { createRandom, nextInt } from '$lib/core/random';
import { perform, scene } from '../testing/scenes';
import { createFalling } from './falling';
import { emptyField, landing } from './field';
import { FINESSE_KEYS, shortestKeys } from './finesse';
import { fieldRules as rules } from './index';
import { cellsOf, SHAPES } from './piece';
import { keysPerPiece } from './technique';

const tap = (direction) => [
  { type: 'press', direction },
  { type: 'release', direction },
];
const slide = (direction) => [{ type: 'press', direction }, 30, { type: 'release', direction }];
const PRESSED = {
  left: tap('left'),
  right: tap('right'),
  slideLeft: slide('left'),
  slideRight: slide('right'),
  turnRight: [{ type: 'turn', turn: 1 }],
  turnLeft: [{ type: 'turn', turn: 3 }],
};
const drop = { type: 'drop' };
const placeOf = (piece) => String(cellsOf(piece).map(String).sort());

/** Presses keys in a real run without gravity, and gives where the piece would land. */
function landingAfter(field, form, keys) {
  const state = { ...scene('', { mode: 'zen', gravity: 0 }), field };
  state.falling = createFalling(field, form);
  for (const item of keys.flatMap((key) => PRESSED[key])) {
    if (typeof item === 'number') rules.advance(state, item);
    else rules.act(state, item);
  }
  return landing(field, state.falling.piece);
}

/** Tries every sequence of up to four keys, the shorter first. */
function bruteForce(field, form) {
  const found = new Map();
  let sequences = [[]];
  for (let length = 0; length <= 4; length++) {
    for (const keys of sequences) {
      const piece = landingAfter(field, form, keys);
      if (!found.has(placeOf(piece))) found.set(placeOf(piece), { piece, length });
    }
    sequences = sequences.flatMap((keys) => FINESSE_KEYS.map((key) => [...keys, key]));
  }
  return [...found.values()];
}

function expectAgreement(field, shape) {
  const form = { shape, rotation: 0 };
  const places = bruteForce(field, form);
  for (const { piece, length } of places) {
    const keys = shortestKeys(field, form, piece, true);
    expect([keys.length, placeOf(landingAfter(field, form, keys))]).toEqual([
      length,
      placeOf(piece),
    ]);
  }
  return places.length;
}

describe('the search agrees with trying every sequence of keys', () => {
  const PLACES = { I: 17, J: 34, L: 34, O: 9, S: 17, T: 34, Z: 17 };

  test.each(SHAPES)('for %s in every turn and column of an empty field', (shape) => {
    expect(expectAgreement(emptyField(), shape)).toBe(PLACES[shape]);
  });

  test.each([15, 20])('on ragged stacks of up to %i rows', (most) => {
    const random = createRandom(most);
    for (const shape of ['I', 'T', 'S']) {
      const field = emptyField();
      for (let x = 0; x < 10; x++) {
        const height = x === 1 ? most : most - nextInt(random, 5);
        for (let y = 0; y < height; y++) field[y][x] = 'G';
      }
      expect(expectAgreement(field, shape)).toBeGreaterThan(5);
    }
  });
});

function withPiece(shape, options, picture = '') {
  const state = scene(picture, options);
  state.falling = createFalling(state.field, { shape, rotation: 0 });
  return state;
}

describe('faults', () => {
  const step = (direction) => ({ type: 'step', direction });

  test.each([
    ['three taps to the wall', [...tap('left'), ...tap('left'), ...tap('left')], 1],
    ['one slide to the wall', slide('left'), 0],
    ['a move taken back', [...tap('left'), ...tap('right')], 1],
    ['three turns one way', Array(3).fill(PRESSED.turnRight[0]), 1],
    ['two turns', Array(2).fill(PRESSED.turnRight[0]), 0],
    ['a half turn', [{ type: 'turn', turn: 2 }], 0],
    ['one drag, lowered on the way', [step('left'), step('down'), step('left'), step('left')], 0],
    ['a drag that comes back', [step('left'), step('left'), step('right')], 1],
    ['a soft drop', [{ type: 'press', direction: 'down' }, 10], 0],
    ['presses before a hold', [...tap('left'), ...tap('right'), { type: 'hold' }], 0],
  ])('%s', (_, script, faults) => {
    const state = withPiece('T', { mode: 'sprint', lines: 40 });
    perform(state, ...script, drop);
    expect(state.technique.faults).toBe(faults);
  });

  test('a tuck is no fault', () => {
    const state = withPiece('O', { mode: 'sprint', lines: 40 }, '####...... .......... ..........');
    const lower = [{ type: 'press', direction: 'down' }, 60];
    perform(state, ...lower, ...tap('left'), ...tap('left'), ...tap('left'), ...tap('left'), drop);
    expect([state.field[0][0], state.technique.faults]).toEqual(['O', 0]);
  });

  test('keys a piece count every press and the drop, but no release', () => {
    const state = withPiece('T', { mode: 'sprint', lines: 40 });
    perform(state, ...tap('left'), ...PRESSED.turnLeft, drop, drop);
    expect(keysPerPiece(state)).toBe(2);
  });
});

test('the drill sends a faulty piece back with its shortest keys, until it is placed cleanly', () => {
  const state = withPiece('T', { mode: 'finesse' });
  const [entry, next] = [state.falling.piece, state.queue.next];
  const events = perform(state, ...tap('left'), ...tap('left'), ...tap('left'), drop);
  expect(events.at(-1)).toEqual({ type: 'sentBack' });
  expect(state).toMatchObject({ field: emptyField(), falling: { piece: entry }, queue: { next } });
  expect(state.retry.shortest).toEqual(['slideLeft']);

  const outlined = state.retry.piece;
  perform(state, ...slide('left'), drop);
  expect(cellsOf(outlined).map(([x, y]) => state.field[y][x])).toEqual(['T', 'T', 'T', 'T']);
  expect([state.retry, state.counts.pieces, state.technique.faults]).toEqual([null, 1, 1]);
});
