import { ok, refuse, type Result } from '$lib/core/result';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { areTwins, countPairs, type Pair } from './board';
import { rearrange } from './deal';
import { hasMoves, isMove, removePair } from './moves';
import { findPath } from './path';
import { MAX_MULTIPLIER, POINTS, total, wholeSeconds } from './score';
import { STAGES } from './stages';
import { dealRound, isOver, isTimed, type Action, type Event, type Refusal } from './state';
import type { State } from './state';

type Acted = Result<Event[], Refusal>;

/** Far beyond any player's need. It bounds how many rescues a log from a link can ask for. */
const MAX_UNDOS = 2000;

function beforeBoardChanges(state: State): void {
  state.hint = null;
  if (isTimed(state.terms)) return;
  const { board, proof, points } = state;
  state.past.push({ cells: board.cells.slice(), proof, points: { ...points } });
}

/** Returns the pair's multiplier. */
function scorePair(state: State): number {
  const multiplier = Math.min(MAX_MULTIPLIER, (state.streak?.multiplier ?? 0) + 1);
  state.points.pairs += POINTS.pair;
  state.points.streaks += POINTS.pair * (multiplier - 1);
  state.stats.pairs++;
  state.stats.bestMultiplier = Math.max(state.stats.bestMultiplier, multiplier);
  // Pairs that undo put back start no streak, or a player could rehearse one.
  if (state.retraced > 0) state.retraced--;
  else state.streak = { multiplier, age: 0 };
  return multiplier;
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

function match(state: State, [a, b]: Pair): Acted {
  const { board, terms } = state;
  const tiles: Pair = [board.cells[a], board.cells[b]];
  if (a === b || !areTwins(...tiles)) return refuse({ kind: 'notTwins' });
  const path = findPath(board, a, b);
  if (!path) return refuse({ kind: 'blocked' });

  beforeBoardChanges(state);
  removePair(board, [a, b]);
  const [next, ...rest] = state.proof;
  state.proof = next?.includes(a) && next.includes(b) ? rest : [];
  const events: Event[] = [{ type: 'matched', path, tiles, multiplier: scorePair(state) }];
  if (isTimed(terms)) state.timeLeft += terms.refund * TICKS_PER_SECOND;

  if (countPairs(board) === 0) {
    finishBoard(state);
    events.push({ type: 'cleared' });
  } else if (!hasMoves(board)) {
    state.proof = rearrange(board, state.random);
    state.stats.rescues++;
    events.push({ type: 'rescued' });
  }
  return ok(events);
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
  state.hint = state.streak = null;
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
