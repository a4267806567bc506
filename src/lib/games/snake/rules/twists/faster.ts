import { STEP_TICKS } from '../options';
import type { Twist } from './twist';

const FOOD_A_SPEED = 4;

export const faster: Twist = {
  afterMeal(state, { isRival, eaten }, events) {
    if (isRival || eaten % FOOD_A_SPEED !== 0 || state.speed === STEP_TICKS.length) return;
    state.speed++;
    events.push({ kind: 'spedUp' });
  },
};
