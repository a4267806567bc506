// Prints the figures of docs/link.md and docs/link-journey.md:
// npx tsx tools/link/survey.ts [deals|layouts|hints|bots|journey]...
// Everything is seeded and counted in steps, so every machine prints the same.
import { HINT_POSITIONS } from '$lib/games/link/hints/adviser';
import { JOURNEY } from '$lib/games/link/levels';
import { LEVELS } from '$lib/games/link/rules/options';
import { STAGES } from '$lib/games/link/rules/stages';
import { termsOf, type Terms } from '$lib/games/link/rules/terms';
import * as survey from '../../src/lib/games/link/testing/surveys';

const COUNT = 1000;
const PACES = [3, 5, 7];

function print(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function percent(share: number, digits = 0): string {
  return `${(100 * share).toFixed(digits)}%`;
}

function sum<Key extends string>(rows: Record<Key, number>[], key: Key): number {
  return rows.reduce((total, row) => total + row[key], 0);
}

function outOf(count: number, all: number): string {
  if (count !== all) process.exitCode = 1;
  return `${count} of ${all}`;
}

function deals(): void {
  print('Difficulty', 'Replay to empty', 'Open with three moves', 'Cleared by hints alone');
  for (const level of LEVELS) {
    const { cleared, lively } = survey.surveyDeals(termsOf({ mode: 'timed', level }), 10 * COUNT);
    const stages = survey
      .everyStage(level)
      .map((terms) => ({ won: survey.surveyFollowing(terms, COUNT / 5) }));
    print(
      level,
      outOf(cleared, 10 * COUNT),
      lively,
      outOf(sum(stages, 'won'), (stages.length * COUNT) / 5),
    );
  }
}

function layouts(): void {
  print('Difficulty', 'Deals', 'Shuffled dead ends', 'Changed cells', 'Needlessly');
  for (const level of LEVELS) {
    const all = survey.everyLayout(level);
    const dealt = all.map((terms) => survey.surveyDeals(terms, COUNT));
    const rescued = all.map((terms) => survey.surveyRescues(terms, COUNT));
    const cleared = [dealt, rescued].map((rows) =>
      outOf(sum<'cleared'>(rows, 'cleared'), all.length * COUNT),
    );
    print(level, ...cleared, sum(rescued, 'moved'), sum(rescued, 'needless'));
  }
}

function hints(): void {
  print('Boards', 'Moves', 'Proved', 'Lost', 'Unknown', 'Unknown on the worst stage', 'Misleading');
  const groups = LEVELS.flatMap((level): [string, Terms[], number][] => [
    [level, [termsOf({ mode: 'timed', level })], COUNT],
    [`${level} stages`, survey.everyStage(level), COUNT / 5],
  ]);
  for (const [name, boards, count] of groups) {
    for (const moves of [5, 10, 20]) {
      const rows = boards.map((terms) =>
        survey.surveyHints(terms, { count, moves, limit: HINT_POSITIONS }),
      );
      const shares = (['safe', 'lost', 'unknown'] as const).map((kind) =>
        percent(sum(rows, kind) / (count * rows.length), 1),
      );
      const worst = percent(Math.max(...rows.map(({ unknown }) => unknown)) / count, 1);
      if (sum(rows, 'misleading') > 0) process.exitCode = 1;
      print(name, moves, ...shares, worst, sum(rows, 'misleading'));
    }
  }
}

function bots(): void {
  print('Board', ...LEVELS.map((level) => `${level} at ${PACES.join(' / ')} s`));
  for (let stage = 0; stage <= STAGES.length; stage++) {
    const rates = LEVELS.map((level) => {
      const options =
        stage > 0
          ? ({ mode: 'stages', level, stage } as const)
          : ({ mode: 'timed', level } as const);
      return PACES.map((pace) => percent(survey.winRate(options, pace, COUNT / 2))).join(' / ');
    });
    print(stage > 0 ? `Stage ${stage}` : 'Timed', ...rates);
  }
}

function journey(): void {
  const shuffled = JOURNEY.map((stop) => survey.surveyLevel(stop, COUNT / 10));
  print(
    'Shuffles that replay to a win',
    outOf(sum(shuffled, 'won'), (JOURNEY.length * COUNT) / 10),
  );
  print('Shuffles that took a special off', sum(shuffled, 'eased'));
  const hinted = JOURNEY.map(({ id }) =>
    survey.surveyHints(termsOf({ mode: 'journey', level: id }), {
      count: 20,
      moves: 5,
      limit: HINT_POSITIONS,
    }),
  );
  for (const kind of ['safe', 'lost', 'unknown', 'misleading'] as const)
    print(`Hints: ${kind}`, sum(hinted, kind));
  if (sum(hinted, 'misleading') > 0) process.exitCode = 1;
}

function duel(): void {
  print('Bot', 'Median seconds a board');
  for (const level of LEVELS) print(level, survey.medianSeconds(level, COUNT / 2).toFixed(0));
}

const PARTS = new Map(Object.entries({ deals, layouts, hints, bots, journey, duel }));
const asked = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
const unknown = asked.find((name) => !PARTS.has(name));
if (unknown === undefined) {
  for (const name of asked) PARTS.get(name)?.();
} else {
  console.error(`There is no survey "${unknown}". Choose from: ${[...PARTS.keys()].join(', ')}.`);
  process.exitCode = 2;
}
