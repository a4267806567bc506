import { describe, expect, test } from 'vitest';
import { noSharedData, sharedJson } from '../../../../../tests/shared-data';
import { parseField, perform, pieceAt, scene, sorted } from '../testing/scenes';
import { rules } from './index';
import { cellsOf, SHAPES } from './piece';
import { kicksFor, rotate } from './rotation';

const index = (name: string) => '0R2L'.indexOf(name);
const turnBetween = (from: string, to: string) => ((index(from) + 1) % 4 === index(to) ? 1 : 3);

describe.skipIf(noSharedData)('against NullpoMino', () => {
  test('all 568 turns on crowded fields end in the same cells, by the same kick', () => {
    const cases = sharedJson('blocks/rotations.json');
    expect(cases).toHaveLength(568);
    for (const { piece, from, to, field, cells, expected, test: kick } of cases) {
      const before = pieceAt(piece, cells, [index(from)]);
      const turned = rotate(parseField(field.join(' ')), before, turnBetween(from, to), true);
      expect(turned && sorted(cellsOf(turned.piece))).toEqual(expected && sorted(expected));
      expect(turned?.kick ?? null).toBe(kick);
    }
  });

  test('the kick tables are the same', () => {
    const tables = sharedJson('blocks/kicks.json');
    for (const shape of SHAPES.filter((shape) => shape !== 'O')) {
      for (const [name, kicks] of Object.entries(tables[shape === 'I' ? 'I' : 'JLSTZ'])) {
        const piece = { shape, rotation: index(name[0]), x: 0, y: 0 };
        expect(kicksFor(piece, turnBetween(name[0], name[2]))).toEqual(kicks);
      }
    }
  });
});

test('a turn or a step that fits nowhere is cancelled', () => {
  const state = scene(`
    ####I####.
    ####I####.
    ####I####.
    ####I####.
    ####.####.`);
  const before = structuredClone(state);
  const blocked = { ok: false, problem: { kind: 'blocked' } };
  expect(rules.act(state, { type: 'turn', turn: 1 })).toEqual(blocked);
  expect(rules.act(state, { type: 'step', direction: 'left' })).toEqual(blocked);
  expect(state).toEqual(before);
});

test('an O stays where it is when turned', () => {
  const state = scene('#OO#...... #OO#......');
  const before = sorted(cellsOf(state.falling.piece));
  perform(state, { type: 'turn', turn: 1 });
  expect(sorted(cellsOf(state.falling.piece))).toEqual(before);
});

test('a half turn on the floor kicks up by one row', () => {
  const state = scene('....T..... ...TTT....');
  perform(state, { type: 'turn', turn: 2 });
  expect(state.falling.piece).toEqual({ shape: 'T', rotation: 2, x: 3, y: 0 });
});

test('Classic has no kicks', () => {
  const picture = 'T......... TT........ T.........';
  const turn = { type: 'turn', turn: 1 } as const;
  expect(rules.act(scene(picture), turn).ok).toBe(true);
  expect(rules.act(scene(picture, { mode: 'classic', difficulty: 'easy' }), turn).ok).toBe(false);
});
