import { ok, refuse, type Result } from '$lib/core/result';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { areTwins, countPairs, type Pair } from './board';
import { rearrange } from './deal';
import { chainNeeded, isDone } from './goal';
import { isHeld } from './mechanics';
import { hasMoves, isMove, isOverdue, removePair } from './moves';
import { findPath } from './path';
import { multiplierOf, POINTS, total, wholeSeconds } from './score';
import { STAGES } from './stages';
import { dealRound, isOver, isTimed, type Action, type Event, type Refusal } from './state';
import type { State } from './state';

type Acted = Result<Event[], Refusal>;

/** Far beyond any player's need. It bounds how many rescues a log from a link can ask for. */
const MAX_UNDOS = 2000;

function beforeBoardChanges(state: State): void {
  state.hint = null;
  if (!state.terms.undo) return;
  const { board, proof, points } = state;
  state.past.push({ cells: board.cells.slice(), proof, points: { ...points } });
}

/** Returns the length of the chain that the pair ends. */
function scorePair(state: State): number {
  const length = (state.chain?.length ?? 0) + 1;
  const multiplier = multiplierOf(length);
  state.points.pairs += POINTS.pair;
  state.points.streaks += POINTS.pair * (multiplier - 1);
  state.timeLeft += isTimed(state.terms) ? state.terms.refund * TICKS_PER_SECOND : 0;
  state.stats.pairs++;
  state.stats.bestMultiplier = Math.max(state.stats.bestMultiplier, multiplier);
  state.longestChain = Math.max(state.longestChain, length);
  // Pairs that undo put back start no chain, or a player could rehearse one.
  if (state.retraced > 0) state.retraced--;
  else state.chain = { length, age: 0 };
  return length;
}

function finishBoard(state: State): void {
  const { points, options } = state;
  const before = total(points);
  points.boards += POINTS.board * state.stage;
  points.time += POINTS.second * wholeSeconds(state.timeLeft);
  points.aids += POINTS.hint * state.hints + POINTS.shuffle * state.shuffles;
  state.bonus = total(points) - before;
  if (options.mode === 'stages' && state.stage < STAGES.length) {
    state.stage++;
    state.phase = 'briefing';
    Object.assign(state, dealRound({ ...options, stage: state.stage }, state.random));
  } else {
    state.phase = 'won';
  }
}

/** What follows from a pair: a loss, a win, or a free shuffle at a dead end. */
function judge(state: State): Event[] {
  const { board, terms, chain, longestChain } = state;
  if ((chain?.length ?? 0) < chainNeeded(terms.goal, board, longestChain))
    return [{ type: (state.phase = 'chainMissed') }];
  if (isDone(terms.goal, board)) {
    finishBoard(state);
    return [{ type: 'cleared' }];
  }
  if (isOverdue(board)) return [{ type: (state.phase = 'overdue') }];
  if (hasMoves(board)) return [];
  state.proof = rearrange(board, state.random);
  state.stats.rescues++;
  return [{ type: 'rescued' }];
}

function match(state: State, [a, b]: Pair): Acted {
  const { board } = state;
  const tiles: Pair = [board.cells[a], board.cells[b]];
  if (a === b || !areTwins(...tiles)) return refuse({ kind: 'notTwins' });
  if (isHeld(board, a) || isHeld(board, b)) return refuse({ kind: 'held' });
  const path = findPath(board, a, b);
  if (!path) return refuse({ kind: 'blocked' });

  beforeBoardChanges(state);
  const pairsBefore = countPairs(board);
  const happenings = removePair(board, [a, b]);
  const [next, ...rest] = state.proof;
  state.proof = next?.includes(a) && next.includes(b) ? rest : [];
  // Pairs that a special clears count as the player's own.
  let chain = 0;
  for (let gone = pairsBefore - countPairs(board); gone > 0; gone--) chain = scorePair(state);
  return ok([
    { type: 'matched', path, tiles, chain },
    ...happenings.map((happening): Event => ({ type: 'special', ...happening })),
    ...judge(state),
  ]);
}

/** The search for a safe pair happens outside the rules, which only charge for showing it. */
function showHint(state: State, pair: Pair): Acted {
  if (state.hint) return refuse({ kind: 'hintShowing' });
  if (state.hints === 0) return refuse({ kind: 'noneLeft' });
  if (!isMove(state.board, pair)) return refuse({ kind: 'blocked' });
  state.hint = pair;
  state.hints--;
  state.stats.hints++;
  return ok([{ type: 'hinted', pair }]);
}

function shuffleTiles(state: State): Acted {
  if (state.shuffles === 0) return refuse({ kind: 'noneLeft' });
  beforeBoardChanges(state);
  state.proof = rearrange(state.board, state.random);
  state.shuffles--;
  state.stats.shuffles++;
  return ok([{ type: 'shuffled' }]);
}

/** Takes back the last pair or shuffle. Time and aids stay spent. */
function undo(state: State): Acted {
  const snapshot = state.stats.undos < MAX_UNDOS ? state.past.pop() : undefined;
  if (!snapshot) return refuse({ kind: 'nothingToUndo' });
  const pairsBefore = countPairs(state.board);
  state.board.cells = snapshot.cells;
  state.proof = snapshot.proof;
  state.points = snapshot.points;
  state.hint = state.chain = null;
  const putBack = countPairs(state.board) - pairsBefore;
  state.retraced += putBack;
  state.stats.pairs -= putBack;
  state.stats.undos++;
  return ok([{ type: 'undone' }]);
}

export function act(state: State, action: Action): Acted {
  const phase = action.type === 'begin' ? 'briefing' : 'playing';
  const allowed = action.type === 'giveUp' ? !isOver(state) : state.phase === phase;
  if (!allowed) return refuse({ kind: 'notNow' });
  switch (action.type) {
    case 'match':
      return match(state, [action.a, action.b]);
    case 'hint':
      return showHint(state, [action.a, action.b]);
    case 'shuffle':
      return shuffleTiles(state);
    case 'undo':
      return undo(state);
    case 'begin':
      state.phase = 'playing';
      return ok([{ type: 'begun' }]);
    case 'giveUp':
      state.phase = 'gaveUp';
      return ok([]);
  }
}
