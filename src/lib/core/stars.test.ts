import { expect, test } from 'vitest';
import { starredTables, starsOf } from './stars';

const scale = {
  pars: {
    timed: { easy: [200, 300] },
    race: { easy: [600, 300] },
    survive: { easy: [10, 20, 30] },
  },
  endless: ['survive'],
  freeAids: ['undos'],
};

test.each([
  ['a win is one star', 'timed', { score: 199 }, 1],
  ['a mark is reached by equalling it', 'timed', { score: 200 }, 2],
  ['the last mark is the third star', 'timed', { score: 300 }, 3],
  ['a loss has none, whatever its score', 'timed', { score: 900, result: 'lost' }, 0],
  ['nor has a draw', 'timed', { score: 900, result: 'drawn' }, 0],
  ['a free aid leaves one', 'timed', { score: 900, stats: { undos: 1 } }, 1],
  ['a lower time is better', 'race', { ticks: 300 }, 3],
  ['penalties count towards a time', 'race', { ticks: 300, penalty: 1 }, 2],
  ['an endless run earns its first star', 'survive', { score: 9, result: 'lost' }, 0],
  ['and is judged though it ends in a loss', 'survive', { score: 20, result: 'lost' }, 2],
  ['a table without a par has no stars', 'custom', { score: 900 }, null],
  ['nor has one named like a part of every object', 'constructor', { score: 900 }, null],
])('%s', (_, mode, figures, stars) => {
  const table = { mode, level: 'easy', version: 1, by: mode === 'race' ? 'time' : 'score' };
  const outcome = { result: 'won', score: 0, ticks: 0, penalty: 0, stats: {}, ...figures };
  expect(starsOf(scale, table, outcome)).toBe(stars);
});

test('tables with stars come in the order of the pars', () => {
  expect(starredTables(scale).map(({ mode }) => mode)).toEqual(['timed', 'race', 'survive']);
});
