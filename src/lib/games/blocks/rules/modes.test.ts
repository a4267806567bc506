import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { emptyLog, logWriter } from '$lib/core/log';
import { replay } from '$lib/core/replay';
import { MAX_TICKS, type Run } from '$lib/core/run';
import type { Action } from './actions';
import { botAction } from '../testing/stacker';
import { drawField, perform, scene } from '../testing/scenes';
import { rules } from './index';
import { DIFFICULTIES, type Options } from './modes';
import { SHAPES } from './piece';
import { createQueue, takeNext } from './queue';

const drop = { type: 'drop' } as const;
const hold = { type: 'hold' } as const;
const classic = { mode: 'classic', difficulty: 'easy' } as const;

function playByBot(options: Options, seed: number) {
  const state = rules.start(options, seed);
  const log = emptyLog<Action>();
  const write = logWriter(log);
  for (perform(state, 4); !state.ending; perform(state, 4)) {
    const action = botAction(state);
    if (rules.act(state, action).ok) write(state.ticks, action);
  }
  const about = { id: 'bot', game: 'blocks', version: 1, names: [''] };
  const run: Run = { ...about, origin: 'fresh', options, seed, ticks: state.ticks, log };
  return { state, run };
}

describe('the queue', () => {
  test('deals bags of seven, lying flat, with five previews', () => {
    const queue = createQueue(7, true);
    const orders = new Set();
    for (let bag = 0; bag < 20; bag++) {
      const previews = [...queue.next];
      const forms = SHAPES.map(() => takeNext(queue));
      expect(previews).toEqual(forms.slice(0, 5));
      expect(forms.map(({ shape, rotation }) => shape + rotation).sort()).toEqual(
        SHAPES.map((shape) => `${shape}0`),
      );
      orders.add(forms.map(({ shape }) => shape).join(''));
    }
    expect(orders.size).toBeGreaterThan(15);
  });

  test('in Classic deals any shape in any rotation, with one preview', () => {
    const queue = createQueue(7, false);
    const forms = Array.from({ length: 500 }, () => takeNext(queue));
    expect(queue.next).toHaveLength(1);
    expect(new Set(forms.map(({ shape, rotation }) => shape + rotation)).size).toBe(28);
    expect(forms.map(({ shape }) => shape).join('')).toMatch(/(.)\1\1/);
  });
});

describe('hold', () => {
  test('works once a piece, and gives the piece back lying flat', () => {
    const state = scene();
    const first = state.falling.piece;
    perform(state, { type: 'turn', turn: 1 }, hold);
    expect(rules.act(state, hold)).toEqual({ ok: false, problem: { kind: 'holdUsed' } });
    perform(state, drop, hold);
    expect(state.falling.piece).toEqual(first);
  });

  test('is not part of Classic', () => {
    expect(rules.act(scene('', classic), hold)).toEqual({ ok: false, problem: { kind: 'noHold' } });
  });
});

describe('endings', () => {
  test('a piece with no room to enter is a block-out', () => {
    const state = scene('....##.... '.repeat(21) + 'IIII......');
    perform(state, drop);
    expect([state.ending, rules.outcome(state)?.result]).toEqual(['blockOut', 'lost']);
  });

  test('a piece that locks wholly above the field is a lock-out, and partly above is not', () => {
    const endings = [20, 19].map((rows) => {
      const state = scene('OO........ OO........' + ' ##........'.repeat(rows));
      perform(state, drop);
      return state.ending;
    });
    expect(endings).toEqual(['lockOut', null]);
  });

  test('a stack of 15 rows warns, once', () => {
    const state = scene('OO........ OO........' + ' ##........'.repeat(13));
    expect(perform(state, drop)).toContainEqual({ type: 'highStack' });
    expect(perform(state, drop)).not.toContainEqual({ type: 'highStack' });
  });

  test('a run left alone for a day ends within minutes', () => {
    const state = scene();
    perform(state, MAX_TICKS);
    expect(rules.outcome(state)?.ticks).toBeLessThan(5 * 60 * 60);
  });
});

describe('modes', () => {
  test('Marathon starts at level 1, 6 or 11', () => {
    const states = DIFFICULTIES.map((difficulty) => scene('', { mode: 'marathon', difficulty }));
    expect(states.map(({ level }) => level)).toEqual([1, 6, 11]);
  });

  test.each([1, 2, 3, 4, 5])('a bot clears Sprint by pressing keys, from seed %i', (seed) => {
    const { state } = playByBot({ mode: 'sprint' }, seed);
    expect([state.ending, rules.outcome(state)?.result]).toEqual(['lines', 'won']);
    expect(state.lines).toBeGreaterThanOrEqual(40);
    expect(state.lines).toBeLessThan(44);
  });

  test.each([
    [{ mode: 'ultra' }, 120],
    [{ mode: 'daily', day: '2026-12-25' }, 180],
  ] as const)('%j ends after %i seconds', (options, seconds) => {
    const state = { ...scene('', options), ticks: seconds * 60 - 1 };
    expect(rules.outcome(state)).toBeNull();
    perform(state, 100);
    expect(rules.outcome(state)).toMatchObject({ result: 'won', ticks: seconds * 60 });
  });

  test('Sprint ranks by time, and Daily by its day', () => {
    expect(rules.table({ mode: 'sprint' }).by).toBe('time');
    expect(rules.table({ mode: 'daily', day: '2026-12-25' }).day).toBe('2026-12-25');
    expect(rules.table(classic)).toEqual({
      mode: 'classic',
      level: 'easy',
      version: 1,
      by: 'score',
    });
  });

  test('impossible options and handling are not parsed', () => {
    expect(v.is(rules.options, { mode: 'marathon' })).toBe(false);
    const handling = { delay: 0, rate: 0, softDrop: 20 };
    expect(v.is(rules.action, { type: 'handling', handling })).toBe(false);
  });
});

test('a restart leaves no blocks behind', () => {
  const fresh = structuredClone(rules.start({ mode: 'sprint' }, 1));
  playByBot({ mode: 'sprint' }, 1);
  expect(rules.start({ mode: 'sprint' }, 1)).toEqual(fresh);
  expect(drawField(fresh.field)).toEqual([]);
});

test('a replay is the same on its second viewing', () => {
  const { state, run } = playByBot({ mode: 'sprint' }, 6);
  const viewings = [replay(rules, run), replay(rules, run)];
  expect(viewings.map((viewing) => viewing.ok && viewing.value.state)).toEqual([state, state]);
});
