import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { emptyLog, logWriter } from '$lib/core/log';
import { createRandom } from '$lib/core/random';
import { replay } from '$lib/core/replay';
import { resultOf, shownState } from '$lib/core/rules';
import { race, raceSamples } from '$lib/core/testing/race';
import { MAX_TICKS } from '$lib/core/run';
import { loadLanguage } from '$lib/i18n/language.svelte';
import { parseNotes } from '$lib/platform/sound/tune';
import { today } from '$lib/platform/today';
import { optionsAgain } from '$lib/shell/setup/start';
import { loadViews } from '$lib/shell/contract/games';
import { arbitrary } from '../../../tests/arbitrary';
import { games } from './registry';
import { findRules } from './rulebook';

vi.stubGlobal('navigator', { languages: ['en'] });
await loadLanguage();

const samplesOf = import.meta.glob('./*/testing/samples.ts', { eager: true });
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const seeds = fc.integer({ min: 0, max: 0xffffffff });
const forSeeds = (check) => fc.assert(fc.property(seeds, check), { seed: 20261225, numRuns: 4 });

const views = await loadViews(games);

/** Every version that was ever released, and a game for two. */
const subjects = [
  ...views.flatMap(({ rules: newest, versions }) => {
    const { samples, older } = samplesOf[`./${newest.id}/testing/samples.ts`];
    return versions.map((rules) => ({ rules, newest, samples: older?.[rules.version] ?? samples }));
  }),
  { rules: race, newest: race, samples: raceSamples },
];

describe.each(views)('the view of $rules.id', (view) => {
  const { rules, versions } = view;

  test('it plays by the rulebook’s versions, the newest last', async () => {
    const numbers = versions.map((_, index) => index + 1);
    const found = await Promise.all(numbers.map((version) => findRules(rules.id, version)));
    expect([found, versions.at(-1)]).toEqual([versions, rules]);
    expect(await findRules(rules.id, rules.version + 1)).toBeNull();
    expect(v.parse(rules.options, viaJson(view.defaults))).toEqual(view.defaults);
  });

  test('it names the tables of every version', () => {
    for (const subject of subjects.filter(({ newest }) => newest === rules)) {
      for (const options of Object.values(subject.samples.options)) {
        expect(view.describe(subject.rules.table(options)).mode).toMatch(/\S/);
      }
    }
  });

  test('another run like a past day’s daily is today’s', () => {
    const { samples } = samplesOf[`./${rules.id}/testing/samples.ts`];
    const all = Object.values(samples.options);
    const days = all.map((options) => rules.table(optionsAgain(view, options)).day);
    expect(days).toEqual(all.map((options) => rules.table(options).day && today()));
  });

  test('its tune has a melody and a bass, and runs 45 s before it repeats', () => {
    const lengths = view.tune.voices.map(({ notes }) => parseNotes(notes).steps);
    const longest = Math.max(...lengths);
    expect(lengths.length).toBeGreaterThanOrEqual(2);
    expect((longest / view.tune.stepsPerMinute) * 60).toBeGreaterThanOrEqual(45);
    expect(lengths.filter((steps) => longest % steps !== 0)).toEqual([]);
  });
});

describe.each(subjects)('$rules.id, version $rules.version', ({ rules, newest, samples }) => {
  test('any options that its schema accepts start a run', () => {
    const drawn = fc.sample(arbitrary(rules.options), { seed: 7, numRuns: 150 });
    const accepted = drawn.filter((options) => v.is(rules.options, options));
    expect(accepted.length).toBeGreaterThan(20);
    for (const options of accepted) {
      const state = rules.start(options, 1);
      expect(structuredClone(state)).toEqual(rules.start(options, 1));
    }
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

    test('any action is accepted, or refused with a cause and the state untouched', () => {
      const reached = { accepted: 0, refused: 0 };
      forSeeds((seed) => {
        // Made-up actions are seldom legal, so those of another run are among them.
        const made = fc.sample(arbitrary(rules.action), { seed, numRuns: 40 });
        const strays = play(seed ^ 1, 20).run.log.actions;
        const midRun = play(seed, 10).state;
        let state = structuredClone(midRun);
        for (const action of [...made, ...strays, rules.giveUp]) {
          const before = structuredClone(state);
          const result = rules.act(state, v.parse(rules.action, viaJson(action)));
          reached[result.ok ? 'accepted' : 'refused']++;
          if (!result.ok)
            expect([result.problem.kind, state]).toEqual([expect.stringMatching(/\w/), before]);
          if (rules.outcome(state)) state = structuredClone(midRun);
        }
      });
      expect(Math.min(reached.accepted, reached.refused)).toBeGreaterThan(3);
    });

    test('the newest board can draw it', () => {
      const { state } = play(1, 10);
      const before = structuredClone(state);
      const drawable = newest.start(v.parse(newest.options, options), 1);
      expect(Object.keys(shownState(rules, state)).sort()).toEqual(Object.keys(drawable).sort());
      expect(state).toEqual(before);
    });

    test('giving up ends the run, and nothing changes after the outcome', () => {
      forSeeds((seed) => {
        const { run, state } = play(seed, 12);
        if (!rules.outcome(state)) expect(rules.act(state, rules.giveUp).ok).toBe(true);
        const { score, ticks, penalty } = rules.outcome(state);
        expect([score, ticks, penalty].filter((n) => !Number.isInteger(n) || n < 0)).toEqual([]);

        const outcome = rules.outcome(state);
        expect(outcome).toMatchObject(resultOf(outcome, 0));
        expect(
          Object.values(rules.progress?.(state) ?? {}).filter((n) => !Number.isFinite(n)),
        ).toEqual([]);

        const ended = structuredClone(state);
        expect(rules.advance(state, MAX_TICKS)).toEqual([]);
        for (const action of run.log.actions) expect(rules.act(state, action).ok).toBe(false);
        expect(state).toEqual(ended);
      });
    });

    test('its table fits in a URL, and is no newer than its rules', () => {
      const table = rules.table(options);
      expect(`${table.mode} ${table.level}`).toMatch(/^[^/\s]+ [^/\s]+$/);
      expect(table.version).toBeLessThanOrEqual(rules.version);
    });
  });
});
