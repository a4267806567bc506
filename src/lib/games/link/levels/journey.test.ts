import { describe, expect, test } from 'vitest';
import { createRandom, seedFromText } from '$lib/core/random';
import { starsOf } from '$lib/core/stars';
import { chinese, english } from '../../../../../tests/languages';
import { fixture } from '../../../../../tests/released';
import { PACES } from '../bot/player';
import { rules } from '../rules';
import { positionKey } from '../rules/board';
import { clears } from '../rules/moves';
import { scale } from '../rules/scale';
import { layOut } from '../rules/shapes';
import { checkLevel } from '../testing/check-level';
import { fingerprintOf } from '../testing/fingerprint';
import { playBySight } from '../testing/players';
import { surveyHints, surveyLevel } from '../testing/surveys';
import { CHAPTERS, JOURNEY, taughtBy } from '.';
import { isOpen, nextStop, starsKey } from './progress';

const optionsOf = ({ id }) => ({ mode: 'journey', level: id });

describe.each(JOURNEY)('$number $id', (stop) => {
  checkLevel(stop);
  const first = rules.start(optionsOf(stop), 1);

  test('its deal is the same for everyone, is as drawn, and can be won', () => {
    expect(positionKey(rules.start(optionsOf(stop), 2).board)).toBe(positionKey(first.board));
    expect(first.board.specials).toEqual(layOut(first.terms).specials);
    expect(clears(first.board, first.proof)).toBe(true);
  });

  test('a shuffle and a hint lead to a win', () => {
    expect(surveyLevel(stop, 3).won).toBe(3);
    expect(surveyHints(first.terms, { count: 1, moves: 3, limit: 300 }).misleading).toBe(0);
  });

  test('the strong bot earns three stars within 100 tries', () => {
    const random = createRandom(seedFromText(stop.id));
    const earnsThree = () => {
      const state = structuredClone(first);
      playBySight(state, PACES.hard, random);
      return starsOf(scale, rules.table(state.options), rules.outcome(state)) === 3;
    };
    expect(Array.from({ length: 100 }).some(earnsThree)).toBe(true);
  });
});

// Stored runs name their level. docs/link-journey.md says how to change one.
test('a level that players may have records of is still dealt and judged as it was', () => {
  const now = Object.fromEntries(JOURNEY.map((stop) => [stop.id, fingerprintOf(stop)]));
  expect(now).toMatchObject(JSON.parse(fixture('link-levels.json', 2)));
});

test('each level has a drawing and a name of its own, in each language', () => {
  const parts = [
    ({ drawing }) => drawing.join(),
    ({ id }) => english(`link.levelNames.${id}`),
    ({ id }) => chinese(`link.levelNames.${id}`),
  ];
  for (const part of parts) expect(new Set(JOURNEY.map(part)).size).toBe(JOURNEY.length);
});

test('each chapter teaches one mechanic, on a level with no time limit, and has every goal', () => {
  for (const chapter of CHAPTERS) {
    const stops = JOURNEY.filter((stop) => stop.chapter === chapter);
    expect(stops.filter(taughtBy).map(({ seconds }) => seconds)).toEqual([0]);
    const goals = stops.map(({ goal, seconds }) => (seconds > 0 ? 'time' : goal.kind));
    expect(new Set(goals)).toEqual(new Set(['clear', 'time', 'free', 'chain']));
  }
});

describe('the way through', () => {
  const having = (numbers, stars = 1) =>
    Object.fromEntries(numbers.map((number) => [starsKey(JOURNEY[number - 1].id), stars]));
  const all = JOURNEY.map(({ number }) => number);

  test.each([
    [[], [1, 2], 1],
    [[1], [1, 2, 3], 2],
    [[1, 3], [1, 2, 3, 4, 5], 4],
    [[50], [1, 2, 50, 51, 52], 1],
  ])('after winning %j, %j are open and %i is next', (won, open, next) => {
    const progress = having(won);
    expect(all.filter((number) => isOpen(progress, JOURNEY[number - 1]))).toEqual(open);
    expect(nextStop(progress).number).toBe(next);
  });

  test('at its end it leads back to a level passed over, and then to one short of a star', () => {
    expect(nextStop(having(all.filter((number) => number !== 7))).number).toBe(7);
    expect(nextStop({ ...having(all, 3), ...having([9], 2) }).number).toBe(9);
  });
});
