import { signs, type Mechanic } from './mechanic';

/** A face-down tile plays like any other, but the player must remember its picture. */
export const faceDown: Mechanic = {
  read: signs({ '?': 0 }),
  hides: true,
  lasts: true,
  afterMatch: ({ taken }) => taken,
};
