import { describe, expect, test } from 'vitest';
import { parseBoard } from '../testing/drawn-board';
import { rules } from '.';
import { cellAt } from './board';
import { CHAIN_TICKS } from './score';

/** A level of the journey, on a row of tiles drawn here. */
function level(drawing, goal = { kind: 'clear' }, seconds = 0) {
  const state = rules.start({ mode: 'journey', level: 'apple' }, 1);
  const terms = { ...state.terms, goal, seconds };
  return { ...state, terms, board: parseBoard(drawing), proof: [], timeLeft: 60 * seconds };
}

/** Takes the tile in this column and the one after it. */
function take(state, x) {
  const [a, b] = [x, x + 1].map((column) => cellAt(state.board, column, 0));
  return rules.act(state, { type: 'match', a, b });
}

test('the clock waits for the first pair', () => {
  const state = level('A A B B', undefined, 5);
  expect([rules.advance(state, 9999), state.ticks]).toEqual([[], 0]);
  take(state, 0);
  expect([rules.advance(state, 9999), state.ticks]).toEqual([[{ type: 'timeUp' }], 300]);
});

test('a held tile is refused for being held', () => {
  expect(take(level('Ai A B B'), 0).problem).toEqual({ kind: 'held' });
});

test('the last chick wins with tiles left, even as a bomb reaches zero', () => {
  const state = level('Ac A B1 B', { kind: 'free' });
  take(state, 0);
  expect(rules.outcome(state).result).toBe('won');
});

test('a bomb at zero loses the level, which then earns no star', () => {
  const state = level('A A B1 B');
  expect(take(state, 0).value.at(-1)).toEqual({ type: 'overdue' });
  expect([rules.outcome(state).result, rules.progress(state)]).toEqual([
    'lost',
    { 'longest chain': 1 },
  ]);
});

test('a win is kept as its stars, and a hint costs ten seconds of them', () => {
  const state = level('A A B B');
  take(state, 0);
  rules.act(state, { type: 'hint', a: cellAt(state.board, 2, 0), b: cellAt(state.board, 3, 0) });
  take(state, 2);
  expect(rules.outcome(state)).toMatchObject({ penalty: 600, stats: { longestChain: 2 } });
  expect(rules.progress(state)).toEqual({ 'journey apple': 3, 'longest chain': 2 });
});

describe('a chain of 3', () => {
  const chain = { kind: 'chain', length: 3 };

  test('once made, leaves the rest of the board to be cleared at any pace', () => {
    const state = level('A A B B C C D D', chain);
    for (const x of [0, 2, 4]) take(state, x);
    rules.advance(state, 9999);
    expect(rules.outcome(state)).toBeNull();
    take(state, 6);
    expect(rules.outcome(state).result).toBe('won');
  });

  test('is lost on the very tick that too few pairs are left for it', () => {
    const state = level('A A B B C C D D', chain);
    take(state, 0);
    expect(rules.advance(state, 200)).toEqual([]);
    take(state, 2);
    expect(rules.advance(state, 9999)).toEqual([{ type: 'chainMissed' }]);
    expect(state.ticks).toBe(200 + CHAIN_TICKS + 1);
  });

  test('counts the pair that a rocket clears', () => {
    const state = level('Ar A B B C C', chain);
    expect(take(state, 0).value[0].chain).toBe(2);
  });
});
