import { createRandom, nextInt, nextSeed, type Random } from '$lib/core/random';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { PACES } from '../bot/player';
import { createAdviser, type Advice, type Adviser } from '../hints/adviser';
import { solve } from '../hints/solve';
import type { Stop } from '../levels';
import { act } from '../rules/actions';
import { copyBoard, countPairs, occupiedCells, type Board } from '../rules/board';
import { allAlike } from '../rules/clearing';
import { deal, rearrange, type Proof } from '../rules/deal';
import { isDone } from '../rules/goal';
import { anyMove, clears, hasMoves, isMove, removePair } from '../rules/moves';
import { GRAVITIES } from '../rules/gravity';
import type { Level, Options } from '../rules/options';
import { layOut } from '../rules/shapes';
import { STAGES } from '../rules/stages';
import { start } from '../rules/state';
import { termsOf, type Terms } from '../rules/terms';
import { playAtPace, playBySight, wander } from './players';

export function everyStage(level: Level): Terms[] {
  return STAGES.map((_, index) => termsOf({ mode: 'stages', level, stage: index + 1 }));
}

/** Each shape of the campaign under each gravity, also where no stage has the two together. */
export function everyLayout(level: Level): Terms[] {
  const byShape = new Map(everyStage(level).map((terms) => [terms.shape, terms]));
  return [...byShape.values()].flatMap((terms) =>
    GRAVITIES.map((gravity) => ({ ...terms, gravity })),
  );
}

function dealt(terms: Terms, random: Random): { board: Board; proof: Proof } {
  const board = layOut(terms);
  return { board, proof: deal(board, terms.kinds, random) };
}

export function surveyDeals(terms: Terms, count: number): { cleared: number; lively: number } {
  const random = createRandom(1);
  const counts = { cleared: 0, lively: 0 };
  for (let index = 0; index < count; index++) {
    const { board, proof } = dealt(terms, random);
    if (clears(board, proof) && countPairs(board) * 2 === board.slots.length) counts.cleared++;
    if (hasMoves(board, 3)) counts.lively++;
  }
  return counts;
}

/** Plays each deal a few times over, until random moves get stuck. */
function deadEnd(terms: Terms, random: Random): Board {
  for (;;) {
    const { board } = dealt(terms, random);
    for (let tries = 0; tries < 5; tries++) {
      const played = copyBoard(board);
      for (let move = anyMove(played, random); move; move = anyMove(played, random))
        removePair(played, move);
      if (countPairs(played) > 0) return played;
    }
  }
}

/**
 * Shuffles dead ends that random play ran into. `moved` counts the shuffles that changed the
 * occupied cells, and `needless` those of them where the hint search cannot prove that it had to be.
 */
export function surveyRescues(
  terms: Terms,
  count: number,
): { cleared: number; moved: number; needless: number } {
  const random = createRandom(2);
  const counts = { cleared: 0, moved: 0, needless: 0 };
  for (let index = 0; index < count; index++) {
    const board = deadEnd(terms, random);
    const before = allAlike(board);
    if (clears(board, rearrange(board, random))) counts.cleared++;
    if (occupiedCells(board).join() === occupiedCells(before).join()) continue;
    counts.moved++;
    if (solve(before, () => true).kind !== 'lost') counts.needless++;
  }
  return counts;
}

/** How many fresh boards are cleared by taking every hint. */
export function surveyFollowing(terms: Terms, count: number): number {
  let cleared = 0;
  const options: Options = { mode: 'relaxed', level: 'easy' };
  for (let seed = 0; seed < count; seed++) {
    const state = { ...start(options, seed), ...dealt(terms, createRandom(seed)) };
    for (const [a, b] of state.proof) act(state, { type: 'match', a, b });
    if (state.phase === 'won' && state.stats.rescues === 0) cleared++;
  }
  return cleared;
}

/** Whether taking every hint from here on reaches the goal, with no search after the first. */
function hintsClear(board: Board, advise: Adviser, { goal }: Terms): boolean {
  while (!isDone(goal, board)) {
    const advice = advise(board, 0);
    if (advice.kind !== 'safe' || !isMove(board, advice.pair)) return false;
    removePair(board, advice.pair);
  }
  return true;
}

/** What a hint says after some random moves, on boards that still have a move. */
export function surveyHints(
  terms: Terms,
  { count, moves, limit }: Record<'count' | 'moves' | 'limit', number>,
): Record<Advice['kind'] | 'misleading', number> {
  const random = createRandom(3);
  const counts = { safe: 0, lost: 0, unknown: 0, misleading: 0 };
  while (counts.safe + counts.lost + counts.unknown < count) {
    const { board } = dealt(terms, random);
    wander(board, random, Math.min(moves, countPairs(board) - 1));
    if (!hasMoves(board)) continue;
    const advise = createAdviser(terms.goal);
    const { kind } = advise(board, limit);
    counts[kind]++;
    if (kind === 'safe' && !hintsClear(board, advise, terms)) counts.misleading++;
  }
  return counts;
}

/**
 * Shuffles a level after random play, from its first pair to its last, and follows each shuffle's
 * proof through the rules. `eased` counts the shuffles that had to take a special off.
 */
export function surveyLevel({ id }: Stop, count: number): { won: number; eased: number } {
  const first = start({ mode: 'journey', level: id }, 0);
  const random = createRandom(5);
  const counts = { won: 0, eased: 0 };
  for (let made = 0; made < count;) {
    const state = structuredClone(first);
    const pairs = nextInt(random, countPairs(state.board));
    for (let pair = 0; pair < pairs && state.phase === 'playing'; pair++) {
      const [a, b] = anyMove(state.board, random) ?? [0, 0];
      act(state, { type: 'match', a, b });
    }
    state.random = createRandom(nextSeed(random));
    const specials = state.board.specials.size;
    if (!act(state, { type: 'shuffle' }).ok) continue;
    made++;
    if (state.board.specials.size < specials) counts.eased++;
    const { rescues } = state.stats;
    for (const [a, b] of state.proof) act(state, { type: 'match', a, b });
    if (state.phase === 'won' && state.stats.rescues === rescues) counts.won++;
  }
  return counts;
}

/** The share of boards that a bot clears at an average of `seconds` a pair. */
export function winRate(options: Options, seconds: number, count: number): number {
  const random = createRandom(4);
  let wins = 0;
  for (let index = 0; index < count; index++) {
    if (playAtPace(start(options, nextSeed(random)), seconds, random)) wins++;
  }
  return wins / count;
}

/** How long a duel's bot takes to empty a board, without frost. */
export function medianSeconds(level: Level, count: number): number {
  const times = Array.from({ length: count }, (_, seed) => {
    const state = start({ mode: 'duel', level }, seed);
    playBySight(state, PACES[level], createRandom(seed));
    return state.ticks / TICKS_PER_SECOND;
  });
  return times.sort((a, b) => a - b)[count >> 1];
}
