import { describe, expect, test } from 'vitest';
import { drawField, perform, scene } from '../../testing/scenes';
import { botAction } from '../../testing/stacker';
import { emptyField, GARBAGE } from '../field';
import { fieldRules as rules } from '../index';
import { levelAt } from '../modes';
import { linesDone } from '.';

const drop = { type: 'drop' };
const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }];

function finish(options, watch = () => {}) {
  const state = rules.start(options, 3);
  while (!state.ending) {
    rules.act(state, botAction(state));
    rules.advance(state, 1);
    watch(state);
  }
  return state;
}

describe('Sprint', () => {
  test.each([20, 40, 100])('%i lines keep their speed, with a split at every ten', (lines) => {
    const { ending, level, technique, ticks } = finish({ mode: 'sprint', lines });
    expect([ending, level, technique.splits.length]).toEqual(['lines', 1, lines / 10]);
    expect(technique.splits.at(-1)).toBe(ticks);
  });

  test('the first release’s keeps a table of its own', () => {
    const levels = [{}, { lines: 40 }].map(
      (more) => rules.table({ mode: 'sprint', ...more }).level,
    );
    expect(levels).toEqual(['standard', '40']);
  });
});

describe('Marathon', () => {
  test('it is won at 150 lines, at level 15', () => {
    const state = finish({ mode: 'marathon', difficulty: 'easy', lines: 150 });
    expect([rules.outcome(state).result, state.level]).toEqual(['won', 15]);
    expect(state.lines).toBeGreaterThanOrEqual(150);
  });

  test('a head start waits for the lines, unless it is endless', () => {
    const hard = { mode: 'marathon', difficulty: 'hard' };
    const levels = (options) => [0, 100, 110, 149].map((lines) => levelAt(options, lines));
    expect(levels({ ...hard, lines: 150 })).toEqual([11, 11, 12, 15]);
    expect(levels(hard)).toEqual([11, 21, 22, 25]);
  });
});

describe('Dig', () => {
  const garbageOf = ({ field }) => field.filter((row) => row.includes(GARBAGE));

  test('no row has its hole over that of the row below', () => {
    for (let seed = 0; seed < 50; seed++) {
      const rows = drawField(rules.start({ mode: 'dig', lines: 18 }, seed).field);
      expect(rows).toEqual(Array(10).fill(expect.stringMatching(/^#*\.#*$/)));
      expect(rows.filter((row, at) => row === rows[at + 1])).toEqual([]);
    }
  });

  test.each([10, 18])('%i rows rise ten at a time, and only they count', (lines) => {
    const state = finish({ mode: 'dig', lines }, (state) => {
      expect(garbageOf(state)).toHaveLength(Math.min(10, lines - linesDone(state)));
    });
    expect([state.ending, linesDone(state)]).toEqual(['lines', lines]);
    expect(state.lines).toBeGreaterThan(lines);
    expect(state.technique.splits).toHaveLength(Math.ceil(lines / 10));
  });
});

describe('Zen', () => {
  const zen = (more) => rules.start({ mode: 'zen', gravity: 0, ...more }, 1);
  const shapes = ({ falling, queue }) => [falling.piece, ...queue.next].map(({ shape }) => shape);

  test('without gravity a piece neither falls nor locks, but can be lowered', () => {
    const state = zen();
    const { piece } = state.falling;
    perform(state, 600);
    expect(state.falling.piece).toEqual(piece);
    perform(state, { type: 'press', direction: 'down' }, 600);
    expect([state.falling.lowestRow, state.counts.pieces]).toEqual([0, 0]);
  });

  test('it keeps the gravity that was chosen', () => {
    const state = zen({ gravity: 19 });
    perform(state, 1);
    expect(state.falling.lowestRow).toBe(0);
  });

  test('it starts from a position, without its full rows', () => {
    const rows = [...Array(5).fill('GGGGGGGGGG'), 'GG.GGGGGGT'];
    const state = zen({ position: { rows, queue: ['S', 'S', 'O'], held: 'I' } });
    expect([drawField(state.field), state.held]).toEqual([['##.#######'], 'I']);
    expect(shapes(state).slice(0, 3)).toEqual(['S', 'S', 'O']);
  });

  test('the top sweeps the field, and undo brings it back', () => {
    const state = zen();
    let before;
    do before = drawField(state.field);
    while (!perform(state, drop).some(({ type }) => type === 'swept'));
    expect([state.ending, state.field]).toEqual([null, emptyField()]);
    perform(state, undo);
    expect(drawField(state.field)).toEqual(before);
  });

  test('undo and redo go through the same fields and pieces, until a piece is placed', () => {
    const state = zen();
    const view = () => [drawField(state.field), shapes(state), state.counts.pieces];
    const seen = [view()];
    for (let piece = 0; piece < 9; piece++) seen.push(perform(state, drop) && view());
    for (const wanted of seen.toReversed().slice(1))
      expect(perform(state, undo) && view()).toEqual(wanted);
    expect(rules.act(state, undo).problem).toEqual({ kind: 'noHistory' });
    for (const wanted of seen.slice(1)) expect(perform(state, redo) && view()).toEqual(wanted);

    perform(state, undo, undo, drop);
    expect([view(), rules.act(state, redo).ok]).toEqual([seen.at(-2), false]);
  });

  test('no other mode takes a piece back', () => {
    const state = scene('', { mode: 'sprint', lines: 40 });
    perform(state, drop);
    expect(rules.act(state, undo).ok).toBe(false);
  });
});
