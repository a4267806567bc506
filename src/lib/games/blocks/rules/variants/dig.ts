// Rows of garbage to clear. Ten are on the field at most, and the rest rise as those go.
import { GARBAGE, raise } from '../field';
import { nextHole } from '../garbage';
import { goalOf } from '../modes';
import type { State } from '../state';
import type { Variant } from './variant';

const ROWS_IN_VIEW = 10;

function rowsInView({ field }: State): number {
  return field.filter((row) => row.includes(GARBAGE)).length;
}

function refill(state: State): void {
  const { field, garbage, options } = state;
  const waiting = (goalOf(options).lines ?? 0) - garbage.raised;
  const rows = Math.min(waiting, ROWS_IN_VIEW - rowsInView(state));
  for (let row = 0; row < rows; row++) raise(field, nextHole(garbage));
  garbage.raised += rows;
}

export const dig: Variant = {
  setUp: refill,
  afterLock: refill,
  linesDone: (state) => state.garbage.raised - rowsInView(state),
};
