import { beforeAll, expect, test, vi } from 'vitest';
import { loadLanguage } from '$lib/i18n/language.svelte';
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
