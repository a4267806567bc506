import { pointOf } from '$lib/games/gomoku/engine/cells';
import { createEngine, shippedNetwork } from '$lib/games/gomoku/engine/in-node';
import { NO_CELL } from '$lib/games/gomoku/engine/shared/grid';
import { SCORE_PER_LOGIT } from '$lib/games/gomoku/engine/shared/score';
import { RULE_SETS } from '$lib/games/gomoku/rules/lines';
import { createRandom } from '$lib/core/random';
import { expect, test } from 'vitest';
import { positionAfter } from '../openings';
import { playTrainingGame } from './play-game';
import { samplesOf } from './samples';
import { Student, untrainedNetwork } from './student';

const engine = createEngine({ tableBits: 14 });
const random = createRandom(1);
const samples = [...RULE_SETS, ...RULE_SETS, ...RULE_SETS].flatMap((rule) =>
  samplesOf(engine, playTrainingGame(engine, random, rule, 300)),
);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('the network in floats says what the kernel’s integers say, and writes the file that it read', () => {
  const student = new Student(shippedNetwork);
  const gaps = samples
    .filter(({ best }) => best !== NO_CELL)
    .map((sample) => {
      const { game, ply, best } = sample;
      const position = positionAfter(game.moves.slice(0, ply), 15, game.rule);
      const { logit, surprise } = student.answer(sample);
      const { chance } = engine
        .likelyMoves(position)
        .find(({ point }) => point === pointOf(best, 15));
      const score = engine.load(position).evaluate(ply & 1);
      return [Math.abs(score / SCORE_PER_LOGIT - logit), Math.abs(Math.log(chance) + surprise)];
    });
  expect(gaps.length).toBeGreaterThan(100);
  expect(mean(gaps.map(([value]) => value))).toBeLessThan(0.03);
  expect(mean(gaps.map(([, policy]) => policy))).toBeLessThan(0.06);
  expect(Buffer.compare(student.file(), shippedNetwork)).toBe(0);
});

test('a network that knows nothing learns both the scores and the moves', () => {
  const student = new Student(untrainedNetwork());
  const before = student.losses(samples);
  student.learn(samples, Math.ceil(40_000 / samples.length), 0.02);
  const after = student.losses(samples);
  expect(after.value).toBeLessThan(0.85 * before.value);
  expect(after.policy).toBeLessThan(0.5 * before.policy);
});
