import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import blocks from '$lib/games/blocks';
import gomoku from '$lib/games/gomoku';
import link from '$lib/games/link';
import snake from '$lib/games/snake';
import { builtInMazes } from '$lib/games/snake/levels';
import { nextLevel } from '$lib/shell/result/next-level';
import { dealAgain, lastOptions, quickDeal } from '$lib/shell/setup/start';

const viewOf = async (game) => (await game.view()).default;
const [linkView] = await Promise.all([link, gomoku, blocks, snake].map(viewOf));
const daily = (day) => ({ mode: 'daily', level: 'hard', day });
const timed = { mode: 'timed', level: 'hard' };
vi.setSystemTime(new Date('2026-05-02T00:01'));

test('one tap on Play never spends a daily’s try', () => {
  lastOptions(linkView).value = daily('2026-05-01');
  expect(quickDeal(linkView)).toEqual({ options: { mode: 'journey', level: 'apple' } });
});

test('one tap on Play deals a run like the last, and on the journey the next level', () => {
  const progress = { 'journey apple': 1, 'journey heart': 3 };
  const dealt = [timed, { mode: 'journey', level: 'apple' }].map((options) => {
    lastOptions(linkView).value = options;
    return quickDeal(linkView, progress).options;
  });
  expect(dealt).toEqual([timed, { mode: 'journey', level: 'egg' }]);
});

test.each([
  ['a fresh deal is dealt anew', { options: timed, origin: 'fresh' }, timed, undefined],
  ['a friend’s deal is kept', { options: timed, origin: 'known' }, timed, 7],
  ['a past day is kept', { options: daily('2026-04-01'), origin: 'known' }, daily('2026-04-01'), 7],
  [
    'a daily left open past midnight moves on',
    { options: daily('2026-05-01'), origin: 'known' },
    daily('2026-05-02'),
    undefined,
  ],
  [
    'a race on a daily is kept',
    { options: daily('2026-05-01'), origin: 'daily', rival: { name: 'Ada' } },
    daily('2026-05-01'),
    7,
  ],
])('on Play again, %s', (_, run, options, seed) => {
  const deal = dealAgain(linkView, { ...run, seed: 7, version: 1, names: [''] }, '2026-05-01');
  expect([deal.options, deal.seed, deal.rival]).toEqual([options, seed, run.rival]);
});

const maze = { mode: 'maze', speed: 3, maze: builtInMazes[0] };
const marathon = { mode: 'marathon', difficulty: 'easy' };

test.each([
  ['a win', link, { mode: 'timed', level: 'easy' }, 'won', 1, { level: 'normal' }],
  ['a win at the hardest', link, timed, 'won', 1, undefined],
  ['a loss', link, { mode: 'timed', level: 'easy' }, 'lost', 1e6, undefined],
  ['a daily', link, { ...daily('2026-05-02'), level: 'easy' }, 'won', 1, undefined],
  ['a long marathon', blocks, marathon, 'lost', 1e8, { difficulty: 'normal' }],
  ['a short marathon', blocks, marathon, 'lost', 1, undefined],
  ['a maze, whose speeds share a table', snake, maze, 'won', 1, undefined],
])('the next difficulty after %s', async (_, game, options, result, score, next) => {
  const outcome = { result, score, ticks: 1, penalty: 0, stats: {} };
  const offered = nextLevel(await viewOf(game), game.scale, options, outcome);
  expect(offered?.deal.options).toEqual(next && { ...options, ...next });
});
