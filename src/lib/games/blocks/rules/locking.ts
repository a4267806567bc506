import { createFalling } from './falling';
import { clearLines, fits, isHigh, place, stackHeight, VISIBLE_ROWS } from './field';
import { goalOf, isRace, levelAt } from './modes';
import { bottomRow, type Form } from './piece';
import { takeNext } from './queue';
import { award, kindOf, type Award } from './scoring';
import type { Ending, Event, State } from './state';
import { findFault, LINES_A_SPLIT } from './technique';
import { linesDone, variantOf } from './variants';

export function end(state: State, ending: Ending, events: Event[]): void {
  state.ending = ending;
  events.push({ type: 'ended', ending });
}

function topOut(state: State, ending: Ending, events: Event[]): void {
  const variant = variantOf(state);
  if (variant.makeRoom) variant.makeRoom(state, events);
  else end(state, ending, events);
}

export function spawn(state: State, form: Form, events: Event[]): void {
  state.falling = createFalling(state.field, form);
  if (!fits(state.field, state.falling.piece)) topOut(state, 'blockOut', events);
}

function credit(state: State, earned: Award, events: Event[]): void {
  const { counts } = state;
  const kind = kindOf(earned);
  counts.pieces++;
  if (kind) counts[kind]++;
  if (earned.perfect) counts.perfectClears++;
  counts.bestCombo = Math.max(counts.bestCombo, earned.combo);

  state.score += earned.points;
  state.lines += earned.lines;
  const level = levelAt(state.options, state.lines);
  if (level > state.level) events.push({ type: 'levelUp', level });
  state.level = level;
}

/** Ends the run if its lines are done. The finish is a race's last split. */
function checkGoal(state: State, events: Event[]): void {
  const { splits } = state.technique;
  const done = linesDone(state);
  const finished = done >= (goalOf(state.options).lines ?? Infinity);
  if (isRace(state.options) && (finished || done >= LINES_A_SPLIT * (splits.length + 1))) {
    splits.push(state.ticks);
  }
  if (finished) end(state, 'lines', events);
}

function addToStack(state: State, events: Event[]): void {
  const { field } = state;
  const { piece, spin } = state.falling;
  place(field, piece);
  const cleared = clearLines(field);
  const placement = { lines: cleared.length, spin, perfect: stackHeight(field) === 0 };
  const earned = award(state.streaks, placement, state.level);
  events.push({ type: 'locked', piece, cleared, award: earned });
  credit(state, earned, events);
  variantOf(state).afterLock?.(state, earned, events);
}

/** Adds the falling piece to the stack, scores it, and brings on the next. */
export function lock(state: State, events: Event[]): void {
  const variant = variantOf(state);
  const { piece, entered } = state.falling;
  const wasHigh = isHigh(state.field);

  variant.beforeLock?.(state);
  const fault = findFault(state);
  if (fault) state.technique.faults++;
  if (variant.sendsBack?.(state, fault)) {
    events.push({ type: 'sentBack' });
    return spawn(state, entered, events);
  }

  addToStack(state, events);
  checkGoal(state, events);
  if (!state.ending && bottomRow(piece) >= VISIBLE_ROWS) topOut(state, 'lockOut', events);
  if (state.ending) return;
  if (!wasHigh && isHigh(state.field)) events.push({ type: 'highStack' });
  state.holdUsed = false;
  spawn(state, takeNext(state.queue), events);
}
