import { expect, test } from 'vitest';
import type { MoveReview } from '../engine/coach/advice';
import { emptyTranscript } from '../rules/game';
import { Study } from './study.svelte';

const sound: MoveReview = { advantage: 0, forcedWin: null, fault: null };
const faulty = (...betterLine: number[]): MoveReview => ({
  ...sound,
  fault: { kind: 'mistake', betterLine },
});

function study() {
  const study = new Study({ ...emptyTranscript(15, 'freestyle'), moves: [1, 2, 3, 4] });
  study.reviews = [sound, faulty(20, 21), sound, faulty(40)];
  return study;
}

test('the next mistake goes round to the first after the last', () => {
  const review = study();
  expect(review.nextFault).toBe(2);
  review.go(2);
  expect(review.nextFault).toBe(4);
});

test('from deep in a better line, the next mistake is the one after the move it replaces', () => {
  const review = study();
  review.go(2);
  review.showBetterLine();
  for (const point of [21, 22, 23]) review.play(point);
  expect(review.nextFault).toBe(4);
});

test('the better line replaces the marked move, and leaving it brings that move back', () => {
  const review = study();
  review.go(2);
  review.showBetterLine();
  expect(review.game.moves).toEqual([1, 20]);
  expect(review.fault).toBeNull();
  review.go(99);
  expect(review.game.moves).toEqual([1, 20, 21]);
  review.leaveVariation();
  expect(review.game.moves).toEqual([1, 2]);
});

test('playing the suggested point at a marked move shows the better line', () => {
  const review = study();
  review.go(2);
  review.play(20);
  expect(review.game.moves).toEqual([1, 20]);
});

test("the game's own next move follows it, and any other legal one branches off", () => {
  const review = study();
  review.go(0);
  review.play(1);
  expect(review.variation).toBeNull();
  expect(review.play(1)).toEqual({ kind: 'taken' });
  review.play(9);
  expect(review.game.moves).toEqual([1, 9]);
  review.go(1);
  expect(review.line).toEqual([1, 2, 3, 4]);
});
