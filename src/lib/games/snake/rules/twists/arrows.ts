import { isWrongWay } from '../board';
import type { Twist } from './twist';

/** A one-way cell may be crossed with its arrow or sideways, but never against it. */
export const arrows: Twist = {
  bar: ({ board }, from, to, direction) =>
    isWrongWay(board, from, to, direction) ? 'arrow' : null,
};
