import type { Variant } from './variant';

/** A piece placed with a fault is played again, with the shortest keys to that place on show. */
export const drill: Variant = {
  sendsBack(state, fault) {
    state.retry = fault;
    return fault !== null;
  },
};
