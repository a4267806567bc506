import { expect, test } from 'vitest';
import { createRandom } from '$lib/core/random';
import { parseBoard } from '../testing/drawn-board';
import { wander } from '../testing/players';
import { everyStage, surveyFollowing, surveyHints } from '../testing/surveys';
import { cellAt, countPairs, positionKey } from '../rules/board';
import { deal } from '../rules/deal';
import { GRAVITIES } from '../rules/gravity';
import { after, clears, moves } from '../rules/moves';
import { LEVELS } from '../rules/options';
import { layOut } from '../rules/shapes';
import { createAdviser } from './adviser';
import { solve } from './solve';

const adviceFor = (drawing, limit = 1000) => createAdviser()(parseBoard(drawing), limit);

test('a hint avoids the pair that would leave two others crossed', () => {
  const board = parseBoard(`
    A B A A
    B A # #`);
  const trap = [cellAt(board, 2, 0), cellAt(board, 3, 0)];
  expect([...moves(board)]).toContainEqual(trap);
  expect([...moves(after(board, trap))]).toEqual([]);
  const { pair } = createAdviser()(board, 100);
  expect(pair).toContain(cellAt(board, 0, 0));
});

test('a board that has a move but cannot be won is called lost', () => {
  expect(adviceFor('A B C\nB A C')).toEqual({ kind: 'lost' });
});

test('a search that runs out of time offers no pair, and asking again goes on with it', () => {
  const board = parseBoard('A A B B C C D D');
  const advise = createAdviser();
  expect(advise(board, 3)).toEqual({ kind: 'unknown' });
  expect(advise(board, 3).kind).toBe('safe');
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

test.each(['i', 'I', 'v', 'u', 'n', '3', 'r', 'p', 'l'])(
  'verdicts agree with trying everything, among specials of sign %s',
  (sign) => {
    const random = createRandom(6);
    const shape = [
      `o ${sign === 'l' ? 'k' : 'o'} o ${sign}`,
      `o ${sign} o o`,
      `o o ${sign} o`,
      'o o o o',
    ];
    const verdicts = new Set();
    for (let round = 0; round < 150; round++) {
      const board = layOut({
        width: 4,
        height: 4,
        shape: shape.map((row) => row.split(' ')),
        gravity: 'none',
      });
      deal(board, 3 + (round % 3), random);
      wander(board, random, round % 5);
      const verdict = solve(board, () => true);
      // A bomb can be lost among more moves than the search tries, which it then does not claim.
      if (verdict.kind === 'unknown') continue;
      expect(verdict.kind).toBe(canBeWon(board) ? 'won' : 'lost');
      if (verdict.kind === 'won') expect(clears(board, verdict.proof)).toBe(true);
      verdicts.add(verdict.kind);
    }
    expect(verdicts).toEqual(new Set(['won', 'lost']));
  },
);

test('where the goal is to free the chicks, a board that cannot be emptied still has a hint', () => {
  const board = parseBoard('A B Cc\nB A C');
  expect(createAdviser()(board).kind).toBe('lost');
  expect(createAdviser({ kind: 'free' })(board).pair).toContain(cellAt(board, 2, 0));
});

test.each(LEVELS)('on %s, hints alone clear every stage, also after other moves', (level) => {
  for (const terms of everyStage(level)) {
    expect(surveyFollowing(terms, 5)).toBe(5);
    const { safe, misleading } = surveyHints(terms, { count: 8, moves: 5, limit: 1000 });
    expect(safe).toBeGreaterThan(0);
    expect(misleading).toBe(0);
  }
});
