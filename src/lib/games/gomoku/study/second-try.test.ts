import { expect, test } from 'vitest';
import { Reviewer } from '../engine/coach/review';
import { createEngine } from '../engine/in-node';
import { positionOf } from '../engine/position';
import { emptyTranscript } from '../rules/game';
import { points } from '../testing/positions';
import { Attempt } from '../training/attempt.svelte';
import { secondTry } from './second-try';

const reviewer = new Reviewer(createEngine({ tableBits: 16 }), { nodes: 10_000 });
const judge = { reviewMove: async (position, move) => reviewer.review(position, move) };

async function tryAgain(moves, instead) {
  const game = { ...emptyTranscript(15, 'freestyle'), moves: points(moves) };
  const before = positionOf({ ...game, moves: game.moves.slice(0, -1) });
  const review = reviewer.review(before, game.moves.at(-1));
  const attempt = new Attempt(secondTry(game, review, review.fault, judge), judge, {}, 0);
  await attempt.play(points(instead)[0]);
  return [attempt.phase.is, attempt.game.ending?.winner];
}

const IGNORED_THREE = 'h9 h8 i7 i8 h7 j8 a1';

test.each(['g8', 'k8'])('any defence that holds is accepted, such as %s', async (point) => {
  expect(await tryAgain(IGNORED_THREE, point)).toEqual(['solved', undefined]);
});

test.each(['a1', 'o15'])('%s, which loses, is played out to the five', async (point) => {
  expect(await tryAgain(IGNORED_THREE, point)).toEqual(['wrong', 'white']);
});

test('a long win let go matters less than an open three left, so a plain block will do', async () => {
  const moves = 'h8 h9 i9 g10 g9 f11 j7';
  expect(await tryAgain(moves, 'e12')).toEqual(['solved', undefined]);
  expect(await tryAgain(moves, 'j7')).toEqual(['wrong', 'white']);
});

test('a missed five is asked for again', async () => {
  expect(await tryAgain('h8 g8 i8 a1 j8 a3 k8 a5 o15', 'l8')).toEqual(['solved', 'black']);
});
