// How likely a strong player is to choose each move. The search tries likely moves first, and looks
// less deeply into the others.
import type { Cell, Side } from '../board/grid';
import { CELL_MASK, RATING_SHIFT } from '../search/moves';
import { sumTerms } from './terms';
import weights from './weights.json';
import type { Workspace } from '../search/workspace';

/** A rating is a log-probability, in these parts of a natural unit. */
export const RATING_SCALE = 32;

/** Offsets between two cells, up to symmetry; those beyond five cells count as five. */
export const OFFSETS = 21;
const SPAN = 64;

/** So that two cells' difference tells their offset, which it does not on the narrower grid. */
function widen(cell: Cell): number {
  return cell + (cell & ~31);
}

const CENTRE = 32 * SPAN + 32;
const OFFSET_KINDS = Uint8Array.from({ length: SPAN * SPAN }, (_, index) => {
  const across = Math.min(5, Math.abs((index % SPAN) - 32));
  const down = Math.min(5, Math.abs(Math.floor(index / SPAN) - 32));
  const long = Math.max(across, down);
  return (long * (long + 1)) / 2 + Math.min(across, down);
});

export function offsetKind(from: Cell, to: Cell): number {
  return OFFSET_KINDS[CENTRE + widen(to) - widen(from)];
}

/** One set of weights for free play, and one for answering a threat. */
const TABLES = weights.policies.map(({ own, other, last, previous }) => ({
  own: Int16Array.from(sumTerms(own)),
  other: Int16Array.from(sumTerms(other)),
  last: Int16Array.from(OFFSET_KINDS, (kind) => last[kind]),
  previous: Int16Array.from(OFFSET_KINDS, (kind) => previous[kind]),
}));

/** The odds of a move that is rated so much below the best. */
const ODDS = Float64Array.from({ length: 8 * RATING_SCALE }, (_, gap) =>
  Math.exp(-gap / RATING_SCALE),
);

/**
 * Rates the current list, and returns the rating that a certain move would have: a move's rating
 * less this is its log-probability.
 */
export function rateMoves(space: Workspace, end: number, side: Side, defending: boolean): number {
  const { board, lists, refutations, margins } = space;
  const { credits } = refutations;
  const { refutationWeight } = margins;
  const ownCredits = refutations.start(side, defending);
  const { own, other, last, previous } = TABLES[defending ? 1 : 0];
  const { entries } = lists;
  const start = lists.start();
  const fromLast = CENTRE - widen(board.recent(0));
  const fromPrevious = CENTRE - widen(board.recent(1));
  let best = -1 << 29;
  for (let index = start; index < end; index++) {
    const cell = entries[index] & CELL_MASK;
    const rating =
      own[board.crossing(cell, side)] +
      other[board.crossing(cell, side ^ 1)] +
      last[fromLast + widen(cell)] +
      previous[fromPrevious + widen(cell)] +
      ((credits[ownCredits + cell] * refutationWeight) >> 10);
    entries[index] = (rating << RATING_SHIFT) | cell;
    if (rating > best) best = rating;
  }
  let odds = 0;
  for (let index = start; index < end; index++) {
    odds += ODDS[Math.min(best - (entries[index] >> RATING_SHIFT), ODDS.length - 1)];
  }
  return end === start ? 0 : best + ((Math.log(odds) * RATING_SCALE) | 0);
}
