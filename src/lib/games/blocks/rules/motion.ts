import { INSTANT, type Side } from './actions';
import { moveTo } from './falling';
import { fits, isResting } from './field';
import { hasGravity, TOP_SPEED } from './modes';
import { moved } from './piece';
import { DROP_POINTS } from './scoring';
import type { Event, State } from './state';

/** Falling is timed in parts of a tick, since most levels take no whole number of ticks a row. */
export const PARTS_PER_TICK = 10_000;

/** (0.8 − 0.007(L − 1))^(L − 1) seconds a row at level L, until that reaches 20 rows a tick. */
const PARTS_PER_ROW = [
  600000, 475800, 370678, 283637, 213118, 157202, 113806, 80841, 56329, 38491, 25786, 16931, 10892,
  6864, 4235, 2558, 1512, 874, 500,
];

export function partsPerRow(level: number): number {
  return PARTS_PER_ROW[Math.min(level, TOP_SPEED) - 1];
}

/** Of two sides held, the one pressed last wins. */
export function heldSide(state: State): Side | undefined {
  return state.pressed.findLast((direction) => direction !== 'down');
}

/** Moves one cell sideways, if there is room. */
export function shift({ field, falling }: State, side: Side, events: Event[]): boolean {
  const piece = moved(falling.piece, side === 'left' ? -1 : 1, 0);
  if (!fits(field, piece)) return false;
  moveTo(field, falling, piece);
  events.push({ type: 'shifted' });
  return true;
}

/** Moves down by up to `most` rows, earning `points` for each, and tells how many it was. */
export function descend(state: State, most: number, points: number): number {
  const { field, falling } = state;
  let rows = 0;
  for (; rows < most && !isResting(field, falling.piece); rows++) {
    moveTo(field, falling, moved(falling.piece, 0, -1));
    state.score += points;
  }
  return rows;
}

/** Makes the moves that take no time: top-speed gravity, and an instant soft drop or repeat. */
export function settle(state: State, events: Event[]): void {
  const { rate, softDrop } = state.handling;
  const sliding = rate === INSTANT && state.repeatIn === 0 && heldSide(state);
  do {
    if (state.level >= TOP_SPEED) descend(state, Infinity, 0);
    else if (softDrop === INSTANT && state.pressed.includes('down')) {
      descend(state, Infinity, DROP_POINTS.soft);
    }
  } while (sliding && shift(state, sliding, events));
}

export function tickRepeat(state: State, events: Event[]): void {
  const side = heldSide(state);
  if (!side) return;
  if (state.repeatIn > 0) state.repeatIn--;
  // A blocked repeat stays due, so the piece slips into the first gap that it passes.
  if (state.repeatIn === 0 && shift(state, side, events)) state.repeatIn = state.handling.rate;
}

export function tickGravity(state: State): void {
  const { falling } = state;
  const soft = state.pressed.includes('down') && state.handling.softDrop !== INSTANT;
  if (!soft && !hasGravity(state.options)) return;
  const parts = partsPerRow(state.level);
  falling.fallen += PARTS_PER_TICK * (soft ? state.handling.softDrop : 1);
  descend(state, Math.floor(falling.fallen / parts), soft ? DROP_POINTS.soft : 0);
  falling.fallen = isResting(state.field, falling.piece) ? 0 : falling.fallen % parts;
}
