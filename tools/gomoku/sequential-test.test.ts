import { createRandom, nextInt } from '$lib/core/random';
import { expect, test } from 'vitest';
import { sequentialVerdict } from './sequential-test';

function verdictAt(perMille, seed) {
  const random = createRandom(seed);
  const points = [];
  while (sequentialVerdict(points) === 'undecided') {
    for (let game = 0; game < 20; game++) points.push(Number(nextInt(random, 1000) < perMille));
  }
  return sequentialVerdict(points);
}

test.each([
  [500, 'not stronger'],
  [529, 'stronger'],
])(
  'a player who wins %i games in a thousand is found %s nearly every time',
  (perMille, verdict) => {
    const verdicts = Array.from({ length: 100 }, (_, seed) => verdictAt(perMille, seed));
    expect(verdicts.filter((each) => each === verdict).length).toBeGreaterThanOrEqual(90);
  },
);

test('a few wins decide nothing', () => {
  expect(sequentialVerdict([1, 1, 1, 1, 1, 1])).toBe('undecided');
});
