import { describe, expect, test } from 'vitest';
import { parOf, reaches, starredTables, starsOf } from '$lib/core/stars';
import { MODES as BLOCKS_MODES } from '$lib/games/blocks/rules/modes';
import { MODES as LINK_MODES } from '$lib/games/link/rules/options';
import { builtInMazes } from '$lib/games/snake/levels';
import { mazeLevel } from '$lib/games/snake/rules/maze';
import { blocks } from './blocks';
import { gomoku } from './gomoku';
import { link } from './link';
import { parFrom } from './marks';
import { measure, playRun } from './measure';
import { snake } from './snake';
import { SKILLS, type Skill, type Trial } from './trial';

describe.each<[string, Trial, string[]]>([
  ['Link', link, LINK_MODES.filter((mode) => !['custom', 'duel', 'friend'].includes(mode))],
  ['Gomoku', gomoku, ['computer']],
  [
    'Blocks',
    blocks,
    ['marathon150', ...BLOCKS_MODES.filter((mode) => !['versus', 'friend', 'zen'].includes(mode))],
  ],
  ['Snake', snake, ['classic', 'wrap', 'maze', 'daily']],
])('%s', (_, trial, modes) => {
  const { rules, scale } = trial;
  const tables = trial.tables('casual').map((options) => rules.table(options));

  test.each(SKILLS)('the tables with a par are those that the %s bot plays', (skill) => {
    const played = trial.tables(skill).map((options) => rules.table(options));
    expect(starredTables(scale)).toEqual(played.map(({ mode, level }) => ({ mode, level })));
  });

  test('every ranked mode has pars', () => {
    expect(new Set(Object.keys(scale.pars))).toEqual(new Set(modes));
  });

  test.each(tables)('$mode $level has a mark for each star, each harder than the last', (table) => {
    const par = parOf(scale, table) ?? [];
    expect(par).toHaveLength(scale.endless.includes(table.mode) ? 3 : 2);
    expect(par.slice(1).filter((mark, index) => reaches(table.by, par[index], mark))).toEqual([]);
  });
});

test('every built-in maze has a par', () => {
  expect(Object.keys(snake.scale.pars.maze ?? {})).toEqual(builtInMazes.map(mazeLevel));
});

const QUICK_TABLES: { name: string; trial: Trial; mode: string; run: number }[] = [
  { name: 'Link by score', trial: link, mode: 'timed', run: 12 },
  { name: 'Link by time', trial: link, mode: 'relaxed', run: 12 },
  { name: 'Blocks to a goal', trial: blocks, mode: 'ultra', run: 3 },
  { name: 'endless Blocks', trial: blocks, mode: 'classic', run: 24 },
  { name: 'Snake', trial: snake, mode: 'maze', run: 24 },
];

function firstTable(trial: Trial, mode: string): number {
  return trial.tables('casual').findIndex((options) => trial.rules.table(options).mode === mode);
}

test.each(QUICK_TABLES)('in $name, run $run earns each bot a star more', ({ trial, mode, run }) => {
  const stars = SKILLS.map((skill) => {
    const options = trial.tables(skill)[firstTable(trial, mode)];
    return starsOf(trial.scale, trial.rules.table(options), playRun(trial, options, skill, run));
  });
  expect(stars).toEqual([1, 2, 3]);
});

test('against Normal, the strong Gomoku bot earns far more stars than the casual one', () => {
  const options = gomoku.tables('casual').find(({ computer }) => computer?.level === 'normal');
  const table = gomoku.rules.table(options);
  const meanStars = (skill: Skill) =>
    Array.from({ length: 20 }, (_, run) =>
      starsOf(gomoku.scale, table, playRun(gomoku, options, skill, run)),
    ).reduce((sum: number, stars) => sum + stars, 0) / 20;
  expect(meanStars('casual')).toBeLessThan(0.8);
  expect(meanStars('strong')).toBeGreaterThan(1.7);
});

test.each<[string, Trial]>([
  ['journey', link],
  ['relaxed', link],
  ['maze', snake],
])('measuring the first %s table again gives the par on file', (mode, trial) => {
  const { table, par } = measure(trial, firstTable(trial, mode));
  expect(par).toEqual(parOf(trial.scale, table));
});

describe('setting marks', () => {
  const sixty = (first: number, gap: number): number[] =>
    Array.from({ length: 60 }, (_, index) => first + gap * index);
  const scores = { casual: sixty(101, 1), regular: sixty(1003, 10), strong: sixty(5020, 100) };

  test('they are what 4 in 5, 2 in 3 and 1 in 4 runs reach, rounded', () => {
    expect(parFrom(scores, { by: 'score', endless: true, step: 1 })).toEqual([113, 1203, 9520]);
    expect(parFrom(scores, { by: 'score', endless: true })).toEqual([110, 1200, 10_000]);
  });

  test('times are rounded in seconds, and the shorter is the harder', () => {
    const times = { casual: [], regular: sixty(6000, 60), strong: sixty(1000, 30) };
    expect(parFrom(times, { by: 'time', endless: false })).toEqual([140 * 60, 24 * 60]);
  });

  test('the strong bot stands in where the regular one hardly wins', () => {
    const figures = { ...scores, regular: [1000] };
    expect(parFrom(figures, { by: 'score', endless: false, step: 1 })).toEqual([6520, 9520]);
  });

  test('too few results, or marks that meet, are refused', () => {
    const terms = { by: 'score', endless: false } as const;
    expect(() => parFrom({ ...scores, strong: [9000] }, terms)).toThrow('a bot has 1.');
    const even = { casual: [], regular: sixty(500, 0), strong: sixty(500, 0) };
    expect(() => parFrom(even, terms)).toThrow('500, 500');
  });
});
