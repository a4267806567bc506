import { expect, test } from 'vitest';
import { createRandom, nextInt } from '$lib/core/random';
import { rushProgress, rushPuzzle, rushTable } from './rush';
import { isSolved, nextPuzzle, ratingOf, returnsAt, tryProgress } from './standing';

const puzzles = Array.from({ length: 1000 }, (_, at) => ({ id: `p${at}`, rating: 600 + 2 * at }));
const [MINUTE, DAY] = [60_000, 86_400_000];
const NOW = Date.parse('2026-03-14');

function merged(...all) {
  const result = {};
  for (const [key, value] of all.flatMap(Object.entries))
    result[key] = Math.max(value, result[key] ?? -Infinity);
  return result;
}
const after = (known, ...tried) => merged(known, tryProgress(known, ...tried));

test('a solve raises the rating, a miss lowers it, and a hinted solve of an equal leaves it', () => {
  const ratings = [1, 0.5, 0].map((score) =>
    ratingOf(after({}, puzzles[150], score, NOW), puzzles),
  );
  // By hand: g = 0.953, the new deviation is 231.7, and the step is q × 231.7² × g × ½ = 147.
  expect(ratings.map(({ rating }) => Math.round(rating))).toEqual([1047, 900, 753]);
});

test('only the first try is rated, on whichever device it was', () => {
  const early = after({}, puzzles[0], 0, NOW);
  const late = after({}, puzzles[0], 1, NOW + DAY);
  for (const progress of [after(early, puzzles[0], 1, NOW + DAY), merged(late, early)])
    expect(ratingOf(progress, puzzles)).toEqual(ratingOf(early, puzzles));
});

test('a missed puzzle comes back after ten minutes, a day and a week, and then no more', () => {
  const [puzzle] = puzzles;
  let progress = after({}, puzzle, 0, NOW);
  expect(after(progress, puzzle, 1, NOW + MINUTE)).toEqual(progress);
  expect(isSolved(progress, puzzle)).toBe(false);
  const waits = [];
  for (let now = NOW; now < Infinity; now = returnsAt(progress, puzzle)) {
    progress = after(progress, puzzle, 1, now);
    waits.push(returnsAt(progress, puzzle) - now);
  }
  expect(waits).toEqual([10 * MINUTE, DAY, 7 * DAY, Infinity]);
  expect(isSolved(progress, puzzle)).toBe(true);
});

test('due puzzles take turns with new ones, and a puzzle still comes when none is new', () => {
  const random = createRandom(1);
  const progress = after(after({}, puzzles[0], 0, NOW), puzzles[1], 0, NOW + 1);
  const next = (now, more = {}) =>
    nextPuzzle(progress, { among: puzzles, rating: 2000, ...more }, now, random);
  const last = { puzzle: puzzles[0], returned: true };
  expect(next(NOW + DAY)).toBe(puzzles[0]);
  for (const fresh of [next(NOW + MINUTE), next(NOW + DAY, { last })])
    expect(Math.abs(fresh.rating - 2000)).toBeLessThan(15);
  expect(next(NOW, { among: puzzles.slice(0, 2), last })).toBe(puzzles[1]);
});

test.each([750, 1900])('the rating finds a player whose strength is %i', (strength) => {
  const random = createRandom(strength);
  let progress = {};
  for (let count = 0; count < 60; count++) {
    const { rating } = ratingOf(progress, puzzles);
    const puzzle = nextPuzzle(progress, { among: puzzles, rating }, NOW + count, random);
    const chance = 1 / (1 + 10 ** ((puzzle.rating - strength) / 400));
    progress = after(progress, puzzle, Number(nextInt(random, 1000) < chance * 1000), NOW + count);
  }
  expect(Math.abs(ratingOf(progress, puzzles).rating - strength)).toBeLessThan(200);
});

test('a rush climbs without repeating, and its table puts the earlier of two equals first', () => {
  const [played, random] = [[], createRandom(1)];
  while (played.length < 60) played.push(rushPuzzle(puzzles, played, random));
  expect(new Set(played).size).toBe(60);
  expect(played[20].rating - played[0].rating).toBeGreaterThan(800);
  const results = [
    { date: 3, solved: 9 },
    { date: 1, solved: 4 },
    { date: 2, solved: 4 },
  ];
  expect(rushTable(merged({ 'rush x': 50 }, ...results.toReversed().map(rushProgress)))).toEqual(
    results,
  );
});
