import { expect, test } from 'vitest';
import { matchScoreOf } from '../gomoku/match-score';
import { playRounds, pointsOf } from './referee';

const seeds = Array.from({ length: 50 }, (_, seed) => seed);
const scoreOf = (...pair) => matchScoreOf(playRounds(pair, seeds).map(pointsOf));

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('a %s rival clearly beats one that is %s', (stronger, weaker) => {
  expect(scoreOf(stronger, weaker).low).toBeGreaterThan(0.5);
});

test('neither of two equals is found the stronger', () => {
  const { low, high } = scoreOf('easy', 'easy');
  expect([low < 0.5, high > 0.5]).toEqual([true, true]);
});
