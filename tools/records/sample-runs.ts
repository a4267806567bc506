import { existsSync, readdirSync } from 'node:fs';
import { emptyLog, logWriter } from '$lib/core/log';
import { createRandom, seedFromText, type Seed } from '$lib/core/random';
import { dailySeed, type Outcome, type Rules } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import type { Samples } from '$lib/core/testing/samples';

const GAMES = new URL('../../src/lib/games/', import.meta.url);

export interface SampleGame {
  rules: Rules;
  samples: Samples;
}

export interface Played {
  run: Run;
  outcome: Outcome;
}

/** Every game's newest rules and its bot. */
export function sampleGames(): Promise<SampleGame[]> {
  const folders = readdirSync(GAMES)
    .map((name) => new URL(`${name}/rules/`, GAMES))
    .filter(existsSync);
  return Promise.all(
    folders.map(async (folder) => ({
      rules: (await import(`${folder}index.ts`)).rules,
      samples: (await import(`${folder}../testing/samples.ts`)).samples,
    })),
  );
}

/** Lets a game's bot play one of its sample modes. After `patience` tries, it gives up. */
export function playSample(
  { rules, samples }: SampleGame,
  mode: string,
  { seed = seedFromText(mode), patience = 2000 }: { seed?: Seed; patience?: number } = {},
): Played {
  const options = samples.options[mode];
  const { day } = rules.table(options);
  const run: Run = {
    id: `${rules.id}-${mode}-${seed.toString(36)}`,
    game: rules.id,
    version: rules.version,
    options,
    seed: day === undefined ? seed : dailySeed(rules.id, day),
    origin: rules.origin?.(options) ?? (day === undefined ? 'fresh' : 'daily'),
    names: rules.table(options).by === 'tally' ? ['Ada', '小明'] : ['Ada'],
    ticks: 0,
    log: emptyLog(),
  };
  const state = rules.start(options, run.seed);
  const random = createRandom(seed);
  const append = logWriter(run.log);

  for (let tries = 0; ; tries++) {
    const outcome = rules.outcome(state);
    if (outcome) return { run, outcome };
    const { wait, action } =
      tries < patience ? samples.next(state, random) : { wait: 0, action: rules.giveUp };
    rules.advance(state, wait);
    run.ticks += wait;
    if (rules.act(state, action).ok) append(run.ticks, action);
  }
}

/** A finished run as it stood just before its last action. */
export function unfinished(run: Run): Run {
  const steps = run.log.steps.slice(0, -2);
  const ticks = steps.reduce((sum, step, at) => (at % 2 === 0 ? sum + step : sum), 0);
  return { ...run, id: `${run.id}-unfinished`, ticks, log: { ...run.log, steps } };
}
