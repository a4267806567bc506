import { expect, test } from 'vitest';
import { isThree } from '../engine/kernel-api';
import { PLAIN_FOUR } from '../engine/shared/shapes';
import { cellOf, sideOf } from '../engine/cells';
import { createEngine } from '../engine/in-node';
import { afterMove, positionOf } from '../engine/position';
import { findDefence, findWin } from '../puzzles/proof';
import { pointsOf } from '../rules/board';
import { forbiddenNow, gameAfter, playOut } from '../rules/game';
import { points } from '../testing/positions';
import { sprungTrap, trapsFor } from '../training/exercise';
import { exerciseOf, lessonProgress, LESSONS, stepsDone } from './lessons';

const engine = createEngine({ tableBits: 14 });
const steps = LESSONS.flatMap(({ steps }) => steps);
const withGoal = (goal) => steps.filter((step) => exerciseOf(step).goal === goal);
const at = (step, count) => gameAfter(exerciseOf(step), count);
const answersTo = (step) => exerciseOf(step).answers.toSorted((a, b) => a - b);

test.each(withGoal('win'))('%s ends in five, and none of its moves can be answered', (step) => {
  const exercise = exerciseOf(step);
  expect(playOut(exercise).value.ending).toMatchObject({ kind: 'five', winner: exercise.first });
  for (let count = 1; count < exercise.moves.length; count += 2)
    expect(findDefence(engine, positionOf(at(step, count)), 30_000).holds).toBe(false);
});

test.each(withGoal('defend'))('%s accepts just the moves that do not lose', (step) => {
  const game = at(step, 0);
  const holds = (point) => !findWin(engine, afterMove(positionOf(game), point), 200);
  expect(pointsOf(game, null).filter(holds)).toEqual(answersTo(step));
});

test.each([
  ['four', (board, cell, side) => board.threat(cell, side) >= PLAIN_FOUR],
  ...['three', 'threeRoom'].map((step) => [
    step,
    (board, cell, side) => [0, 1, 2, 3].some((way) => isThree(board.shape(cell, side, way))),
  ]),
])('%s accepts just the moves that make the shape', (step, makes) => {
  const game = at(step, 0);
  const board = engine.inspect(positionOf(game));
  const making = pointsOf(game, null).filter((point) =>
    makes(board, cellOf(point, 15), sideOf(game.first)),
  );
  expect(making).toEqual(answersTo(step));
});

test('each step of the Renju lesson shows the forbidden point that it speaks of', () => {
  expect(forbiddenNow(at('forbidden', 0))).toContain(points('j9')[0]);
  for (const step of ['trapThrees', 'trapOverline']) {
    expect(trapsFor(at(step, 0))).toEqual(points('h8'));
    expect([0, 2].map((count) => sprungTrap(at(step, count)))).toEqual([
      undefined,
      ...points('h8'),
    ]);
  }
});

test('the keyboard’s cursor, which starts at the centre, gives no answer away', () => {
  expect(steps.filter((step) => exerciseOf(step).moves[0] === points('h8')[0])).toEqual(['centre']);
});

test('progress from a backup cannot point outside a lesson', () => {
  const done = (value) => stepsDone(lessonProgress(LESSONS[0], value), LESSONS[0]);
  expect([-3, 1.5, 99].map(done)).toEqual([0, 1, 2]);
});
