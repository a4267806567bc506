import { Field as Fumen, Mino } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { createRandom, nextInt, pick } from '$lib/core/random';
import { sorted } from '../testing/scenes';
import { fits, isResting, type Field } from './field';
import { rules } from './index';
import { cellsOf, moved, SHAPES, type Piece } from './piece';
import { samples } from '../testing/samples';

const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;
const FUMEN_ROWS = 23;

const positionsOf = (mino: Mino) => sorted(mino.positions().map(({ x, y }) => [x, y]));

/** The package's own piece of this shape and rotation, moved so that the first cells coincide. */
function toMino(piece: Piece) {
  const rotation = ROTATIONS[piece.rotation];
  const [[x, y]] = sorted(cellsOf(piece));
  const [[fromX, fromY]] = positionsOf(new Mino(piece.shape, rotation, 0, 0));
  return new Mino(piece.shape, rotation, x - fromX, y - fromY);
}

function letters(field: Field) {
  const rows = field.slice(0, FUMEN_ROWS).reverse();
  return rows.map((row) => row.map((cell) => cell ?? '_').join('')).join('\n');
}

test('all 28 forms have the same cells as in tetris-fumen', () => {
  for (const shape of SHAPES) {
    for (const rotation of [0, 1, 2, 3]) {
      const piece = { shape, rotation, x: 3, y: 5 };
      expect(sorted(cellsOf(piece))).toEqual(positionsOf(toMino(piece)));
    }
  }
});

test('collisions and line clears agree with tetris-fumen on random play', () => {
  const seen = { pieces: 0, lines: 0, fitting: 0, colliding: 0 };
  const plain = Object.values(samples.options).filter(
    (options) =>
      !('lines' in options) && !['finesse', 'zen', 'versus', 'friend'].includes(options.mode),
  );
  for (let seed = 0; seed < 30; seed++) {
    const random = createRandom(seed);
    const state = rules.start(pick(random, plain), seed);
    const fumen = Fumen.create();

    while (!state.ending) {
      const { wait, action } = samples.next(state, random);
      const events = rules.advance(state, wait);
      const result = rules.act(state, action);
      if (result.ok) events.push(...result.value);
      if (state.ending === 'lockOut') break;

      const locks = events.filter((event) => event.type === 'locked');
      for (const { piece } of locks) {
        expect(fumen.canLock(toMino(piece))).toBe(true);
        fumen.fill(toMino(piece));
        fumen.clearLine();
      }
      if (locks.length === 0) continue;
      expect(letters(state.field)).toBe(fumen.str({ reduced: false, garbage: false }));

      for (let probe = 0; probe < 10; probe++) {
        const form = { shape: pick(random, SHAPES), rotation: nextInt(random, 4) };
        const piece = moved({ ...form, x: -2, y: -2 }, nextInt(random, 12), nextInt(random, 12));
        const fitting = fits(state.field, piece);
        const resting = fitting && isResting(state.field, piece);
        const mino = toMino(piece);
        expect([fitting, resting]).toEqual([fumen.canFill(mino), fumen.canLock(mino)]);
        seen[fitting ? 'fitting' : 'colliding']++;
      }
    }
    seen.pieces += state.counts.pieces;
    seen.lines += state.lines;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(500);
});
