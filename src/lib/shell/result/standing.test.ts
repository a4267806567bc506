import { beforeAll, expect, test, vi } from 'vitest';
import { loadLanguage } from '$lib/i18n/language.svelte';
import { nextStarText } from './next-star';
import { gapText } from './standing';

vi.stubGlobal('navigator', { languages: ['en'] });
beforeAll(loadLanguage);

test.each([
  ['score', { score: 1180 }, '+180 on your best'],
  ['score', { score: 900 }, '100 off your best'],
  ['score', { score: 1000 }, 'Equals your best'],
  ['time', { ticks: 510, penalty: 0 }, '0:01.50 faster than your best'],
  ['time', { ticks: 510, penalty: 600 }, '0:08.50 off your best'],
])('by %s, %o reads “%s”', (by, figures, text) => {
  expect(gapText({ ...figures, table: { by } }, { score: 1000, ticks: 600, penalty: 0 })).toBe(
    text,
  );
});

test.each([
  ['timed', 'lost', 900, 0, 'Win for a star'],
  ['timed', 'won', 50, 0, 'Next star at 100'],
  ['timed', 'won', 150, 0, 'Next star at 200'],
  ['timed', 'won', 150, 1, 'More stars without help'],
  ['timed', 'won', 200, 0, ''],
  ['endless', 'lost', 0, 0, 'Next star at 10'],
  ['custom', 'won', 0, 0, ''],
])('%s, %s with %i points and %i undos, is told “%s”', (mode, result, score, undos, text) => {
  const pars = { timed: { easy: [100, 200] }, endless: { easy: [10, 20, 30] } };
  const scale = { pars, endless: ['endless'], freeAids: ['undos'] };
  expect(
    nextStarText(
      { scale },
      { mode, level: 'easy', by: 'score' },
      { result, score, stats: { undos } },
    ),
  ).toBe(text);
});
