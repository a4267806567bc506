import { createFalling } from './falling';
import { clearLines, fits, isHigh, place, stackHeight, VISIBLE_ROWS } from './field';
import { firstLevel, GOALS } from './modes';
import { bottomRow, type Form } from './piece';
import { takeNext } from './queue';
import { award, kindOf, type Award } from './scoring';
import type { Ending, Event, State } from './state';

const LINES_PER_LEVEL = 10;

export function end(state: State, ending: Ending, events: Event[]): void {
  state.ending = ending;
  events.push({ type: 'ended', ending });
}

export function spawn(state: State, form: Form, events: Event[]): void {
  state.falling = createFalling(state.field, form);
  if (!fits(state.field, state.falling.piece)) end(state, 'blockOut', events);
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
  const level = firstLevel(state.options) + Math.floor(state.lines / LINES_PER_LEVEL);
  if (level > state.level) events.push({ type: 'levelUp', level });
  state.level = level;
}

/** Adds the falling piece to the stack, scores it, and brings on the next. */
export function lock(state: State, events: Event[]): void {
  const { field } = state;
  const { piece, spin } = state.falling;
  const wasHigh = isHigh(field);

  place(field, piece);
  const cleared = clearLines(field);
  const placement = { lines: cleared.length, spin, perfect: stackHeight(field) === 0 };
  const earned = award(state.streaks, placement, state.level);
  events.push({ type: 'locked', piece, cleared, award: earned });
  credit(state, earned, events);

  if (state.lines >= (GOALS[state.options.mode].lines ?? Infinity)) end(state, 'lines', events);
  else if (bottomRow(piece) >= VISIBLE_ROWS) end(state, 'lockOut', events);
  else {
    if (!wasHigh && isHigh(field)) events.push({ type: 'highStack' });
    state.holdUsed = false;
    spawn(state, takeNext(state.queue), events);
  }
}
