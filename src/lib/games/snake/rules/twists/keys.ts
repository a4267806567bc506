import { cellsWith, DOOR, KEY } from '../board';
import type { Twist } from './twist';

/** A maze's doors stay shut until all its keys are taken. */
export const keys: Twist = {
  setUp({ things, board }) {
    things.keys = cellsWith(board, KEY);
  },
  bar: ({ board, things }, _, to) =>
    board.tiles[to] === DOOR && things.keys.length > 0 ? 'door' : null,
  afterMove({ things }, { head }, events) {
    if (!things.keys.includes(head)) return;
    things.keys = things.keys.filter((cell) => cell !== head);
    events.push({ kind: things.keys.length > 0 ? 'keyTaken' : 'unlocked' });
  },
};
