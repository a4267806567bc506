import { describe, expect, test } from 'vitest';
import { createRandom, nextInt } from '$lib/core/random';
import { parseBoard } from '../testing/drawn-board';
import { rules } from '.';
import { cellAt, countPairs, occupiedCells } from './board';
import { clears } from './moves';
import { total } from './score';
import { STAGES } from './stages';

const SECOND = 60;
const timed = (level = 'easy') => rules.start({ mode: 'timed', level }, 1);
const untimed = (gravity = 'down') =>
  rules.start({ mode: 'custom', width: 8, height: 6, kinds: 12, seconds: 0, gravity }, 1);
const next = (state, type = 'match') => ({ type, a: state.proof[0][0], b: state.proof[0][1] });
const refusal = (state, action) => rules.act(state, action).problem?.kind;

function matchAfter(state, ticks) {
  rules.advance(state, ticks);
  return rules.act(state, next(state));
}

function clearBoard(state, ticks) {
  for (let left = countPairs(state.board); left > 0; left--) matchAfter(state, ticks);
}

function withBoard(drawing) {
  const state = { ...timed(), board: parseBoard(drawing), proof: [] };
  const match = (a, b) => ({
    type: 'match',
    a: cellAt(state.board, ...a),
    b: cellAt(state.board, ...b),
  });
  return { state, match };
}

test('a refused match says why', () => {
  const { state, match } = withBoard(`
    A B .
    B A .`);
  expect(refusal(state, match([0, 0], [1, 1]))).toBe('blocked');
  expect(refusal(state, match([0, 0], [1, 0]))).toBe('notTwins');
  expect(refusal(state, match([0, 0], [0, 0]))).toBe('notTwins');
  expect(refusal(state, match([2, 0], [2, 1]))).toBe('notTwins');
  expect(refusal(state, { type: 'match', a: 278, b: 279 })).toBe('notTwins');
});

test('a dead end is rescued at once and for free', () => {
  const { state, match } = withBoard(`
    A B C
    B A C`);
  const { value } = rules.act(state, match([2, 0], [2, 1]));
  expect(value.map(({ type }) => type)).toEqual(['matched', 'rescued']);
  expect(clears(state.board, state.proof)).toBe(true);
  expect(state.shuffles).toBe(3);
  clearBoard(state, 0);
  expect(rules.outcome(state)).toMatchObject({ result: 'won', aided: false });
});

describe('score and time', () => {
  test('a pair within three seconds adds to a chain of any length, which multiplies up to five', () => {
    const state = timed();
    const waits = [0, 180, 1, 1, 1, 1, 181, 180];
    const chains = waits.map((ticks) => matchAfter(state, ticks).value[0].chain);
    expect([chains, state.longestChain]).toEqual([[1, 2, 3, 4, 5, 6, 1, 2], 6]);
    expect(total(state.points)).toBe(230);
  });

  test('a win adds the board, the time left and the unused aids', () => {
    const state = timed();
    clearBoard(state, 4 * SECOND);
    // 120 s, less 24 × 4 s taken, plus 24 × 3 s given back, leaves 96 s.
    expect(state.points).toEqual({ pairs: 240, streaks: 0, boards: 100, time: 480, aids: 190 });
    expect(rules.outcome(state)).toMatchObject({ result: 'won', score: 1010, ticks: 96 * SECOND });
  });

  test('at zero the run is lost and takes no more input', () => {
    const state = timed();
    expect(rules.advance(state, 120 * SECOND - 1)).toEqual([]);
    expect(rules.advance(state, 500)).toEqual([{ type: 'timeUp' }]);
    expect(rules.outcome(state)).toMatchObject({ result: 'lost', ticks: 120 * SECOND });
    expect(refusal(state, next(state))).toBe('notNow');
  });

  test.each([
    ['easy', 7, 'won'],
    ['normal', 5, 'won'],
    ['normal', 7, 'lost'],
    ['hard', 3, 'won'],
    ['hard', 5, 'lost'],
  ])('%s at a steady %i s a pair is %s', (level, seconds, result) => {
    const state = timed(level);
    clearBoard(state, seconds * SECOND);
    expect(rules.outcome(state).result).toBe(result);
  });
});

describe('aids', () => {
  test.each([
    ['easy', 5, 3],
    ['normal', 3, 2],
    ['hard', 2, 1],
  ])('%s has %i hints and %i shuffles', (level, hints, shuffles) => {
    const state = timed(level);
    for (let used = 0; used < hints; used++) {
      expect(rules.act(state, next(state, 'hint')).ok).toBe(true);
      expect(refusal(state, next(state, 'hint'))).toBe('hintShowing');
      matchAfter(state, 0);
    }
    expect(refusal(state, next(state, 'hint'))).toBe('noneLeft');

    const cells = occupiedCells(state.board);
    for (let used = 0; used < shuffles; used++) {
      expect(rules.act(state, { type: 'shuffle' }).ok).toBe(true);
      expect(occupiedCells(state.board)).toEqual(cells);
    }
    expect(refusal(state, { type: 'shuffle' })).toBe('noneLeft');
    clearBoard(state, 0);
    expect(state.points.aids).toBe(0);
    expect(rules.outcome(state)).toMatchObject({ result: 'won', aided: true, penalty: 0 });
  });

  test('with no time limit, hints and shuffles add to the time taken and undo does not', () => {
    const state = untimed();
    rules.act(state, next(state, 'hint'));
    rules.act(state, { type: 'shuffle' });
    matchAfter(state, 3600 * SECOND);
    rules.act(state, { type: 'undo' });
    clearBoard(state, 0);
    expect(rules.outcome(state)).toMatchObject({ ticks: 3600 * SECOND, penalty: 30 * SECOND });
    expect(rules.table(state.options).by).toBe('time');
  });
});

describe('undo', () => {
  test('is not for timed runs', () => {
    const state = timed();
    matchAfter(state, 0);
    expect(refusal(state, { type: 'undo' })).toBe('nothingToUndo');
  });

  test.each(['down', 'inward'])('restores the tiles and the score under gravity %s', (gravity) => {
    const state = untimed(gravity);
    const look = () => structuredClone([state.board.cells, state.points, state.proof]);
    const looks = [];
    for (let step = 0; step < 20; step++) {
      looks.push(look());
      rules.act(state, step === 9 ? { type: 'shuffle' } : next(state));
    }
    for (const earlier of looks.reverse()) {
      rules.act(state, { type: 'undo' });
      expect(look()).toEqual(earlier);
    }
    expect(refusal(state, { type: 'undo' })).toBe('nothingToUndo');
  });

  test('never gains points, however fast the pairs are made again', () => {
    const honest = untimed();
    clearBoard(honest, 4 * SECOND);
    for (let seed = 0; seed < 50; seed++) {
      const random = createRandom(seed);
      const state = untimed();
      while (state.phase === 'playing') {
        const back = Math.min(nextInt(random, 7), state.past.length);
        for (let step = 0; step < back; step++) rules.act(state, { type: 'undo' });
        for (let step = 0; step < back; step++) matchAfter(state, 4 * SECOND * Number(step === 0));
        matchAfter(state, back > 0 ? 0 : 4 * SECOND);
      }
      expect(state.points).toEqual(honest.points);
    }
  });
});

describe('stages', () => {
  test('a campaign carries its score, waits before each stage, and gives n × 100 for stage n', () => {
    const state = rules.start({ mode: 'stages', level: 'easy', stage: 1 }, 1);
    let timeForPair = Infinity;
    for (let stage = 1; stage <= 12; stage++) {
      const { ticks, timeLeft } = state;
      rules.advance(state, 1000 * SECOND);
      expect(state).toMatchObject({ phase: 'briefing', stage, ticks, timeLeft, hints: 5 });
      expect(refusal(state, next(state))).toBe('notNow');
      expect(timeLeft / countPairs(state.board)).toBeLessThan(timeForPair);
      timeForPair = timeLeft / countPairs(state.board);

      rules.act(state, { type: 'begin' });
      clearBoard(state, SECOND);
      expect(state.points.boards).toBe((100 * stage * (stage + 1)) / 2);
    }
    expect(rules.outcome(state)).toMatchObject({ result: 'won', stats: { stage: 12 } });
  });

  test('the campaign brings in every gravity', () => {
    expect(new Set(STAGES.map(({ gravity }) => gravity)).size).toBe(7);
  });
});
