import { createRandom, seedFromText } from '$lib/core/random';
import type { Outcome, Table } from '$lib/core/rules';
import { figureOf, isFailure, type Par } from '$lib/core/stars';
import { parFrom } from './marks';
import { bySkill, fraction, type Skill, type Trial } from './trial';

/** People have good and bad days: a run's delays are up to this much shorter or longer. */
const FORM = 0.15;

export interface Measurement {
  table: Table;
  par: Par;
  outcomes: Record<Skill, Outcome[]>;
}

/** The run's number seeds it, and gives every skill the same deal. */
export function playRun(trial: Trial, options: unknown, skill: Skill, run: number): Outcome {
  const state = trial.rules.start(options, seedFromText(`deal ${run}`));
  const random = createRandom(seedFromText(`${skill} ${run}`));
  const form = 1 + FORM * (2 * fraction(random) - 1);
  for (;;) {
    const outcome = trial.rules.outcome(state);
    if (outcome) return outcome;
    trial.play(state, skill, random, form);
  }
}

/** Has each bot play the table at this index of the trial's, and sets its par by their results. */
export function measure(trial: Trial, index: number): Measurement {
  const { rules, scale, runs, step } = trial;
  const table = rules.table(trial.tables('casual')[index]);
  const outcomes = bySkill((skill) => {
    const options = trial.tables(skill)[index];
    return Array.from({ length: runs }, (_, run) => playRun(trial, options, skill, run));
  });
  const figures = bySkill((skill) =>
    outcomes[skill]
      .filter((outcome) => !isFailure(scale, table, outcome))
      .map((outcome) => figureOf(table.by, outcome)),
  );
  const endless = scale.endless.includes(table.mode);
  return { table, outcomes, par: parFrom(figures, { by: table.by, endless, step }) };
}
