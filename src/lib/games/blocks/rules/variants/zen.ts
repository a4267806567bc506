// Practice: it starts from any position, never ends, and takes pieces back.
import { createFalling } from '../falling';
import { clearLines, emptyField } from '../field';
import { fieldOf } from '../position';
import type { State } from '../state';
import type { Variant } from './variant';

export const MOST_UNDOS = 200;

/** All that placing a piece changes, with that piece back at the top. */
export type Moment = Pick<
  State,
  'field' | 'falling' | 'queue' | 'held' | 'score' | 'lines' | 'streaks' | 'counts' | 'technique'
>;

export interface History {
  /** In both lists, the last moment is the nearest. */
  undo: Moment[];
  redo: Moment[];
}

function momentOf(state: State): Moment {
  const { field, falling, queue, held, score, lines, streaks, counts, technique } = state;
  return {
    field: field.map((row) => [...row]),
    falling: createFalling(field, falling.entered),
    queue: { random: { ...queue.random }, bag: queue.bag && [...queue.bag], next: queue.next },
    held,
    score,
    lines,
    streaks: { ...streaks },
    counts: { ...counts },
    technique: { ...technique },
  };
}

/** Goes one piece back or forward, and tells whether there was one to go to. */
export function travel(state: State, way: keyof History): boolean {
  const moment = state.history[way].pop();
  if (!moment) return false;
  state.history[way === 'undo' ? 'redo' : 'undo'].push(momentOf(state));
  Object.assign(state, moment, { holdUsed: false });
  return true;
}

export const zen: Variant = {
  setUp(state) {
    if (state.options.mode !== 'zen' || !state.options.position) return;
    state.field = fieldOf(state.options.position.rows);
    state.held = state.options.position.held;
    // A full row would otherwise count as part of the first piece's clear.
    clearLines(state.field);
  },
  beforeLock(state) {
    const { history } = state;
    if (history.undo.push(momentOf(state)) > MOST_UNDOS) history.undo.shift();
    history.redo = [];
  },
  makeRoom(state, events) {
    state.field = emptyField();
    events.push({ type: 'swept' });
  },
};
