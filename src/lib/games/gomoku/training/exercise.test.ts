import { expect, test } from 'vitest';
import { emptyTranscript, gameAfter } from '../rules/game';
import { points } from '../testing/positions';
import { ideaOf } from './exercise';

test.each([
  ['a win that starts by blocking a three', 'h8 h9 i9 g10 g9 f11', 'i8', 'win', 'defend'],
  ['a better move that only attacks', 'h8 a1 i8 a15', 'j8', 'defend', 'three'],
  ['a defence that also makes a three', 'h8 j9 i8 j10', 'j8', 'defend', 'defend'],
])('the idea of %s', (_, moves, point, goal, kind) => {
  const game = gameAfter({ ...emptyTranscript(15, 'freestyle'), moves: points(moves) });
  expect(ideaOf(game, points(point)[0], goal).kind).toBe(kind);
});
