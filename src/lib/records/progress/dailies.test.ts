import { expect, test } from 'vitest';
import { emptyLog, logWriter } from '$lib/core/log';
import { dailySeed } from '$lib/core/rules';
import { dailiesIn, dailyProgress, dailyStreak } from './dailies';

function played(
  day,
  { on = day, origin = 'daily', last = 'move', seed = dailySeed('game', day) } = {},
) {
  const log = emptyLog();
  logWriter(log)(5, last);
  const record = { table: { day }, origin, date: new Date(`${on}T12:00`).getTime() };
  return dailyProgress('giveUp', { game: 'game', seed, log }, record);
}

const streakAfter = (progress) =>
  dailyStreak(dailiesIn({ link: played('2026-05-01'), snake: progress }), '2026-05-02');

test.each([
  ['a daily of any game', {}, 2],
  ['a second try on the day', { origin: 'known' }, 2],
  ['a ranked try that ran past midnight', { on: '2026-05-03' }, 2],
  ['a daily that was given up', { last: 'giveUp' }, 1],
  ['a daily caught up later', { origin: 'known', on: '2026-05-03' }, 1],
  ['a link with the day and another seed', { origin: 'known', seed: 7 }, 1],
])('%s, %o, leaves a streak of %i', (_, how, streak) => {
  expect(streakAfter(played('2026-05-02', how))).toBe(streak);
});

test('a day lists the games that are done, late ones too, and no other progress', () => {
  const late = played('2026-05-01', { origin: 'known', on: '2026-05-09' });
  expect([...dailiesIn({ link: { ...late, 'stage easy': 4 }, snake: late })]).toEqual([
    ['2026-05-01', { games: ['link', 'snake'], onItsDay: false }],
  ]);
});
