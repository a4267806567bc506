import { describe, expect, test } from 'vitest';
import { soloRules as rules } from '.';
import { TWIST_PAIRS } from '../testing/drawn';
import { mixed } from '../testing/samples';
import { dailyMix, FIRST_TWISTED_DAY } from './daily';
import { STANDARD_FIELD, TWIST_NAMES } from './options';

describe('tables', () => {
  test.each([
    [[], 'classic'],
    [['wrap'], 'wrap'],
  ])('the mix %j is %s: the same table, and the same deal', (twists, mode) => {
    for (const field of [STANDARD_FIELD, { width: 9, height: 8, food: 4 }]) {
      const mix = { ...mixed(twists), ...field, rivalry: 'easy' };
      const plain = { mode, speed: 5, ...field };
      expect(rules.table(mix)).toEqual(rules.table(plain));
      expect(rules.start(mix, 1)).toEqual(rules.start(plain, 1));
    }
  });

  test.each([
    [['rivals', 'boost', 'boost'], 'twists', 'normal_boost_rivals-hard', 'score'],
    [['wrap', 'walls'], 'twists', 'normal_wrap_walls', 'score'],
    [['wrap', 'peaceful'], 'peaceful', 'normal_peaceful_wrap', 'time'],
  ])('%j is in %s, at %s, by %s', (twists, mode, level, by) => {
    expect(rules.table(mixed(twists))).toEqual({ mode, level, by, version: 1 });
  });

  test('each of the 512 mixes has its own, with a name that fits in a URL', () => {
    const names = Array.from({ length: 2 ** TWIST_NAMES.length }, (_, bits) => {
      const { mode, level } = rules.table(mixed(TWIST_NAMES.filter((_, at) => (bits >> at) & 1)));
      return `${mode}/${level}`;
    });
    expect(new Set(names).size).toBe(512);
    expect(names.filter((name) => !/^\w+\/[\w-]+$/.test(name))).toEqual([]);
  });

  test('the rivals’ strength parts tables only where there are rivals', () => {
    const parted = TWIST_PAIRS.filter((twists) => {
      const level = (rivalry) => rules.table({ ...mixed(twists), rivalry }).level;
      return level('easy') !== level('hard');
    });
    expect(parted).toEqual(TWIST_PAIRS.filter((twists) => twists.includes('rivals')));
  });

  test('a maze’s own par sets its stars, and leaves its table the same', () => {
    const maze = { title: '', quota: 0, rows: ['####', '#S.E', '####'] };
    const table = (maze) => rules.table({ mode: 'maze', speed: 5, maze });
    expect(table({ ...maze, par: 10 })).toEqual({ ...table(maze), par: [18 * 60, 10 * 60] });
  });
});

describe('the daily', () => {
  const daily = (day, twisted) => ({ mode: 'daily', day, twisted });

  test('a year draws every pair of the twists other than peaceful and wrap', () => {
    const days = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2027, 0, 11 + day)));
    const mixes = days.map((day) => dailyMix(day.toISOString().slice(0, 10)).twists.join());
    const pairs = TWIST_PAIRS.map(String).filter((pair) => !/peaceful|wrap/.test(pair));
    expect(new Set(mixes)).toEqual(new Set(pairs));
  });

  test('a twisted one has its day’s mix, on the board and in the table that it would have had', () => {
    const [twisted, plain] = [true, undefined].map((twisted) => daily(FIRST_TWISTED_DAY, twisted));
    expect(rules.start(twisted, 1).twists).toEqual(dailyMix(FIRST_TWISTED_DAY).twists);
    expect(rules.start(plain, 1).twists).toEqual([]);
    expect(rules.start(twisted, 1).board).toEqual(rules.start(plain, 1).board);
    expect(rules.table(twisted)).toEqual(rules.table(plain));
  });

  test('an earlier day has no twists, even if a link asks for them', () => {
    expect(rules.start(daily('2027-01-10', true), 1)).toEqual(rules.start(daily('2027-01-10'), 1));
  });
});
