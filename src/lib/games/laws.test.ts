import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { emptyLog, logWriter } from '$lib/core/log';
import { createRandom } from '$lib/core/random';
import { replay } from '$lib/core/replay';
import { MAX_TICKS } from '$lib/core/run';
import { parseNotes } from '$lib/platform/sound/tune';
import { games } from './registry';
import { findRules } from './rulebook';

vi.stubGlobal('navigator', { languages: ['en'] });

const samplesOf = import.meta.glob('./*/testing/samples.ts', { eager: true, import: 'samples' });
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const seeds = fc.integer({ min: 0, max: 0xffffffff });
const forSeeds = (check) => fc.assert(fc.property(seeds, check), { seed: 20261225, numRuns: 4 });

const subjects = await Promise.all(
  games.map(async (game) => ({
    id: game.id,
    view: (await game.view()).default,
    samples: samplesOf[`./${game.id}/testing/samples.ts`],
  })),
);

describe.each(subjects)('$id', ({ id, view, samples }) => {
  const { rules } = view;

  test('the rulebook has the rules that the view plays by', async () => {
    expect(await findRules(id, rules.version)).toBe(rules);
    expect(await findRules(id, rules.version + 1)).toBeNull();
    expect(v.parse(rules.options, viaJson(view.defaults))).toEqual(view.defaults);
  });

  test('its tune has a melody and a bass, and runs 45 s before it repeats', () => {
    const lengths = view.tune.voices.map(({ notes }) => parseNotes(notes).steps);
    const longest = Math.max(...lengths);
    expect(lengths.length).toBeGreaterThanOrEqual(2);
    expect((longest / view.tune.stepsPerMinute) * 60).toBeGreaterThanOrEqual(45);
    expect(lengths.filter((steps) => longest % steps !== 0)).toEqual([]);
  });

  test('options and actions of any shape are refused or accepted, never thrown at', () => {
    const check = (value) => {
      const options = v.safeParse(rules.options, value);
      if (options.success) rules.start(options.output, 1);
      const action = v.safeParse(rules.action, value);
      if (action.success) rules.act(rules.start(view.defaults, 1), action.output);
    };
    expect(() => fc.assert(fc.property(fc.jsonValue(), check), { seed: 7 })).not.toThrow();
  });

  describe.each(Object.entries(samples.options))('%s', (_, options) => {
    /** Lets the sample player take up to `turns` turns; `watch` may stand in for each step. */
    function play(seed, turns, watch = {}) {
      const { advance = rules.advance, act = rules.act } = watch;
      const random = createRandom(seed);
      const state = rules.start(options, seed);
      const run = { options, seed, ticks: 0, log: emptyLog() };
      const append = logWriter(run.log);
      for (let turn = 0; turn < turns && !rules.outcome(state); turn++) {
        const { wait, action } = samples.next(state, random);
        advance(state, wait);
        run.ticks += wait;
        if (act(state, action).ok) append(run.ticks, action);
      }
      return { run, state };
    }

    test('a run replays from JSON to the same state', () => {
      forSeeds((seed) => {
        const { run, state } = play(seed, 300);
        expect(replay(rules, viaJson(run)).value?.state).toEqual(state);
      });
    });

    test('advancing in two steps equals advancing in one, from a clone too', () => {
      forSeeds((seed) => {
        const advance = (state, ticks) => {
          const twin = structuredClone(state);
          const first = seed % (ticks + 1);
          const events = [...rules.advance(twin, first), ...rules.advance(twin, ticks - first)];
          expect(rules.advance(state, ticks)).toEqual(events);
          expect(state).toEqual(twin);
        };
        advance(play(seed, 25, { advance }).state, 20_000);
      });
    });

    test('a refusal says why and leaves the state untouched', () => {
      forSeeds((seed) => {
        // Actions from another run are mostly wrong for this one.
        const strays = play(seed ^ 1, 20).run.log.actions;
        const { state } = play(seed, 10);
        for (const action of [...strays, rules.giveUp, rules.giveUp]) {
          const before = structuredClone(state);
          const result = rules.act(state, action);
          if (result.ok) continue;
          expect(result.problem.kind).toMatch(/\w/);
          expect(state).toEqual(before);
        }
      });
    });

    test('giving up ends the run, and nothing changes after the outcome', () => {
      forSeeds((seed) => {
        const { run, state } = play(seed, 12);
        if (!rules.outcome(state)) expect(rules.act(state, rules.giveUp).ok).toBe(true);
        const { score, ticks, penalty } = rules.outcome(state);
        expect([score, ticks, penalty].filter((n) => !Number.isInteger(n) || n < 0)).toEqual([]);

        const ended = structuredClone(state);
        expect(rules.advance(state, MAX_TICKS)).toEqual([]);
        for (const action of run.log.actions) expect(rules.act(state, action).ok).toBe(false);
        expect(state).toEqual(ended);
      });
    });

    test('its table has a name, and fits in a URL', () => {
      const table = rules.table(options);
      expect(`${table.mode} ${table.level}`).toMatch(/^[^/\s]+ [^/\s]+$/);
      expect(view.describe(table).mode).toMatch(/\S/);
    });
  });
});
