import { expect, test, vi } from 'vitest';
import { createEngine } from '../engine/in-node';
import { exerciseOf } from '../lessons/lessons';
import { judgeAttack, winningLine } from '../puzzles/proof';
import { points } from '../testing/positions';
import { Attempt } from './attempt.svelte';
import { describeAttempt } from './words';

const engine = createEngine({ tableBits: 14 });
const judge = {
  judgeAttack: async (after) => judgeAttack(engine, after),
  winningLine: async (position) => winningLine(engine, position, 30_000),
};
const fail = () => Promise.reject(new Error('lost'));
const broken = { judgeAttack: fail, winningLine: fail };

function begin(step, by = judge) {
  const scored = vi.fn();
  const attempt = new Attempt(exerciseOf(step), by, { scored }, 0);
  const play = async (names) => {
    for (const point of points(names)) await attempt.play(point);
  };
  return { attempt, play, scores: () => scored.mock.calls.flat() };
}

test('the solution is played without the engine', async () => {
  const { attempt, play, scores } = begin('fourThree', broken);
  await play('i7 i6 i10');
  expect([attempt.phase.is, scores()]).toEqual(['solved', [1]]);
});

test('another move that wins is accepted, and hints lead on from it', async () => {
  const { attempt, play, scores } = begin('threeFirst');
  await play('h6');
  expect(attempt.game.moves).toEqual(points('h6 i6'));
  while (attempt.phase.is === 'turn') {
    await attempt.askForHint();
    await attempt.play(attempt.hint.point);
  }
  expect([attempt.game.ending.winner, scores()]).toEqual(['black', [0.5]]);
});

test('a move that lets the win go is answered, taken back, and scored once', async () => {
  const { attempt, play, scores } = begin('manyFours');
  await play('a1');
  expect(attempt.phase).toEqual({ is: 'wrong', from: 0 });
  expect(attempt.game.moves.length).toBeGreaterThan(1);
  attempt.retry();
  await play('f10 i10 i8 i6');
  expect([attempt.phase.is, scores()]).toEqual(['solved', [0]]);
});

test('a wrong defence is punished up to the five', async () => {
  const { attempt, play } = begin('blockThree');
  await play('e9');
  expect([attempt.phase.is, attempt.game.ending.winner]).toEqual(['wrong', 'white']);
  attempt.retry();
  await play('j9');
  expect(attempt.phase.is).toBe('solved');
});

test('a hint gives the idea first, and the move only at the cost of the puzzle', async () => {
  const { attempt, scores } = begin('fourThree');
  await attempt.askForHint();
  expect(attempt.hint).toMatchObject({ idea: { kind: 'four' }, showsPoint: false });
  expect(new Set(attempt.hint.idea.stones)).toEqual(new Set(points('f7 g7 h7 i8 i9')));
  expect(scores()).toEqual([]);
  await attempt.askForHint();
  expect([attempt.hint.showsPoint, scores()]).toEqual([true, [0]]);
});

test('a hint with no stones to ring shows the point at once', async () => {
  const { attempt } = begin('centre');
  await attempt.askForHint();
  expect(attempt.hint).toMatchObject({ point: points('h8')[0], showsPoint: true });
});

test('a five that is there to be made is named, before and after it is missed', async () => {
  const said = ({ attempt }) => describeAttempt(attempt, 'task', 'praise');
  const [winning, missing] = [begin('fourThree'), begin('fiveEnd')];
  await winning.play('i7');
  expect(said(winning)).toBe('gomoku.puzzles.goOn');
  await winning.play('i6');
  expect(said(winning)).toBe('gomoku.puzzles.makeFive');
  await missing.play('a1');
  expect(said(missing)).toBe('gomoku.puzzles.missedFive');
});

test('a forbidden point, or a failure of the engine, costs nothing', async () => {
  const { attempt, play, scores } = begin('forbidden', broken);
  expect(await attempt.play(points('j9')[0])).toMatchObject({ kind: 'forbidden' });
  await play('i7 a1');
  expect(attempt.phase).toEqual({ is: 'turn', note: 'engineLost' });
  expect([attempt.game.moves, scores()]).toEqual([points('i7 j7'), []]);
});

test('a wrong defence is wrong even when the engine fails', async () => {
  const { attempt, play, scores } = begin('blockThree', broken);
  await play('e9');
  expect([attempt.phase.is, scores()]).toEqual(['wrong', [0]]);
});

test('a line that is being shown stops when the player starts again', async () => {
  const { attempt } = begin('fourThree');
  const showing = attempt.showSolution();
  attempt.retry();
  await showing;
  expect([attempt.phase.is, attempt.game.moves]).toEqual(['turn', []]);
});
