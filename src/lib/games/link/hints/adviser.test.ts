import { expect, onTestFinished, test, vi } from 'vitest';
import { createRandom } from '$lib/core/random';
import { parseBoard } from '../testing/drawn-board';
import { clears, wander } from '../testing/players';
import { everyStage, positions, surveyFollowing, surveyHints } from '../testing/surveys';
import { cellAt, countPairs } from '../rules/board';
import { deal } from '../rules/deal';
import { GRAVITIES } from '../rules/gravity';
import { after, moves } from '../rules/moves';
import { LEVELS } from '../rules/options';
import { layOut } from '../rules/shapes';
import { consult, createAdviser, HINT_POSITIONS } from './adviser';
import { positionKey, solve } from './solve';

const adviceFor = (drawing, limit = 1000) =>
  createAdviser()({ board: parseBoard(drawing), proof: [] }, positions(limit));

test('a hint avoids the pair that would leave two others crossed', () => {
  const board = parseBoard(`
    A B A A
    B A # #`);
  const trap = [cellAt(board, 2, 0), cellAt(board, 3, 0)];
  expect([...moves(board)]).toContainEqual(trap);
  expect([...moves(after(board, trap))]).toEqual([]);
  const { pair } = createAdviser()({ board, proof: [] }, positions(100));
  expect(pair).toContain(cellAt(board, 0, 0));
});

test('a board that has a move but cannot be won is called lost', () => {
  expect(adviceFor('A B C\nB A C')).toEqual({ kind: 'lost' });
});

test('a search that runs out of time offers no pair, and asking again goes on with it', () => {
  const state = { board: parseBoard('A A B B C C D D'), proof: [] };
  const advise = createAdviser();
  expect(advise(state, positions(3))).toEqual({ kind: 'unknown' });
  expect(advise(state, positions(3)).kind).toBe('safe');
});

/** An adviser that never decides, on a device that takes a millisecond a hundred positions. */
function slowSearch() {
  const search = { positions: 0, slices: 0 };
  const now = vi.spyOn(performance, 'now').mockImplementation(() => search.positions / 100);
  onTestFinished(() => now.mockRestore());
  function advise(_, mayGoOn) {
    search.slices++;
    while (mayGoOn()) search.positions++;
    return { kind: 'unknown' };
  }
  return { search, advise, state: { board: parseBoard('A A B B'), proof: [] } };
}

test('a slow device searches as far as any other, in slices', async () => {
  const { search, advise, state } = slowSearch();
  expect(await consult(advise, state, () => true)).toEqual({ kind: 'unknown' });
  expect(search).toEqual({ positions: HINT_POSITIONS, slices: 3 });
});

test('a move between two slices ends the search with no advice', async () => {
  const { search, advise, state } = slowSearch();
  const advice = consult(advise, state, () => true);
  state.board = after(state.board, [...moves(state.board)][0]);
  expect([await advice, search.slices]).toEqual([null, 1]);
});

/** Tries every move in every order. */
function canBeWon(board, lost = new Set()) {
  if (countPairs(board) === 0) return true;
  if (lost.has(positionKey(board))) return false;
  lost.add(positionKey(board));
  return [...moves(board)].some((move) => canBeWon(after(board, move), lost));
}

test.each(GRAVITIES)('verdicts agree with trying everything, under gravity %s', (gravity) => {
  const random = createRandom(5);
  const verdicts = new Set();
  for (let round = 0; round < 300; round++) {
    const board = layOut({ width: 6, height: 4, shape: round % 2 ? 'full' : 'pillars', gravity });
    deal(board, 4 + (round % 3), random);
    wander(board, random, round % 5);
    const verdict = solve(board, () => true);
    expect(verdict.kind).toBe(canBeWon(board) ? 'won' : 'lost');
    if (verdict.kind === 'won') expect(clears(board, verdict.proof)).toBe(true);
    verdicts.add(verdict.kind);
  }
  expect(verdicts).toEqual(new Set(['won', 'lost']));
});

test.each(LEVELS)('on %s, hints alone clear every stage, also after other moves', (level) => {
  for (const terms of everyStage(level)) {
    expect(surveyFollowing(terms, 5)).toBe(5);
    const { safe, misleading } = surveyHints(terms, { count: 8, moves: 5, limit: 1000 });
    expect(safe).toBeGreaterThan(0);
    expect(misleading).toBe(0);
  }
});
