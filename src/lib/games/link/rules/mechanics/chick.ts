import { signs, type Mechanic } from './mechanic';

/** A chick is free when its tile goes. Freeing them all is a level's goal. */
export const chick: Mechanic = {
  read: signs({ c: 0 }),
  lasts: true,
  afterMatch: ({ taken }) => taken,
};
