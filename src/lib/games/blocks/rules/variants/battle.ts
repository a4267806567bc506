// One field's side of a match: a clear attacks, and a piece that clears nothing lets garbage in.
import { attackOf } from '../attack';
import { raise } from '../field';
import { nextHole } from '../garbage';
import type { Event, State } from '../state';
import type { Variant } from './variant';

/** Half a second in which to see an attack coming. */
export const WARNING_TICKS = 30;
export const MOST_ROWS_A_PIECE = 8;

export function receive({ garbage, ticks }: State, rows: number): void {
  garbage.incoming.push({ rows, hole: nextHole(garbage), due: ticks + WARNING_TICKS });
}

/** Takes up to `most` rows that are due by a tick off the meter, oldest first, and gives their holes. */
function takeRows({ garbage: { incoming } }: State, most: number, tick: number): number[] {
  const holes: number[] = [];
  while (holes.length < most && incoming.length > 0 && incoming[0].due <= tick) {
    holes.push(incoming[0].hole);
    if (--incoming[0].rows === 0) incoming.shift();
  }
  return holes;
}

function strike(state: State, attack: number, events: Event[]): void {
  const cancelled = takeRows(state, attack, Infinity).length;
  state.garbage.attack += attack;
  if (attack > 0) events.push({ type: 'attacked', sent: attack - cancelled, cancelled });
}

function letIn(state: State, events: Event[]): void {
  const holes = takeRows(state, MOST_ROWS_A_PIECE, state.ticks);
  for (const hole of holes) raise(state.field, hole);
  state.garbage.raised += holes.length;
  if (holes.length > 0) events.push({ type: 'raised', rows: holes.length });
}

export const battle: Variant = {
  afterLock: (state, award, events) =>
    award.lines > 0 ? strike(state, attackOf(award), events) : letIn(state, events),
};
