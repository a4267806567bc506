import { expect, test } from 'vitest';
import { createRandom } from '$lib/core/random';
import { parseBoard } from '../testing/drawn-board';
import { planPair } from './player';

function plans(drawing) {
  const random = createRandom(1);
  return Array.from({ length: 200 }, () => planPair(parseBoard(drawing), 1, random));
}

const ticksFor = (drawing) => plans(drawing).reduce((sum, { ticks }) => sum + ticks, 0);

test.each([
  ['a long path', 'A . . . . A . .'],
  ['a path with turns', 'A # A . . . . .'],
  ['a face-down tile', 'A? A . . . . . .'],
  ['a crowded board', 'A A Bi Ci Di Bi Ci Di'],
])('%s takes longer than two neighbours alone', (_, drawing) => {
  expect(ticksFor(drawing)).toBeGreaterThan(1.03 * ticksFor('A A . . . . . .'));
});

test('a bomb that is about to go off is nearly always taken first', () => {
  const board = 'A A # # # # B B # # # # C1 C';
  const [bomb] = parseBoard(board).specials.keys();
  expect(plans(board).filter(({ pair }) => pair.includes(bomb)).length).toBeGreaterThan(180);
});
