import { expect, test } from 'vitest';
import { dailySeed } from '$lib/core/rules';
import { dailyOptions } from '../setup/choices';
import { rules } from '.';
import { weekdayOf } from './daily';
import { namesOn } from './mechanics';
import { clears } from './moves';
import { LEVELS } from './options';
import { layOut } from './shapes';

const dayAfter = (days) => new Date(Date.UTC(2027, 0, 4 + days)).toISOString().slice(0, 10);
const dealt = (day, level = 'easy') =>
  rules.start(dailyOptions(day, level), dailySeed('link', day));

test('weekdays agree with the calendar', () => {
  for (let days = 0; days < 40_000; days += 13) expect(weekdayOf(dayAfter(days))).toBe(days % 7);
});

test('a day before the first special one has the options that it always had', () => {
  expect(dailyOptions('2027-01-03', 'hard')).toStrictEqual({
    mode: 'daily',
    level: 'hard',
    day: '2027-01-03',
  });
});

test('a later day that an older release dealt plain still is', () => {
  const state = rules.start({ mode: 'daily', level: 'easy', day: '2027-03-01' }, 1);
  expect([state.phase, namesOn(state.board)]).toEqual(['playing', []]);
});

test('each weekday has its own specials, and waits until they have been read', () => {
  const week = [0, 1, 2, 3, 4, 5, 6].map((days) => dealt(dayAfter(days)));
  expect(week.map(({ board }) => namesOn(board).join(' '))).toEqual([
    'rocket',
    'ice',
    'lock key',
    'current',
    'faceDown',
    'ivy clam',
    'bomb ice rocket portal',
  ]);
  expect(week.filter(({ phase }) => phase !== 'briefing')).toEqual([]);
});

test.each(LEVELS)('four weeks of %s dailies are dealt as drawn, and can be won', (level) => {
  for (let days = 0; days < 28; days++) {
    const { board, proof, terms } = dealt(dayAfter(days), level);
    expect([clears(board, proof), board.specials]).toEqual([true, layOut(terms).specials]);
  }
});
