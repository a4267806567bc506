import { pick } from '$lib/core/random';
import { DIRECTIONS, neighbour, stepsBetween, type Cell } from '../board';
import { isEmpty } from '../cells';
import type { State, Walker } from '../state';
import type { Twist } from './twist';

const BEATS_A_HOP = 3;
/** Fruit keeps still for a snake this near, so that a well-aimed bite never misses. */
const FREEZE_DISTANCE = 2;

/** It goes straight on until something is in its way. */
function hop(state: State, cell: Cell): Walker[] {
  const { board, snakes, things, ticks } = state;
  const last = things.wanderers.filter((walker) => walker.cell === cell);
  if (snakes.some(({ head }) => stepsBetween(board, head, cell) <= FREEZE_DISTANCE)) return last;
  const open = DIRECTIONS.filter((way) => isEmpty(state, neighbour(board, cell, way)));
  if (open.length === 0) return last;
  const way = open.find((way) => way === last[0]?.way) ?? pick(things.random, open);
  return [{ cell: neighbour(board, cell, way), way, movedAt: ticks }];
}

export const moving: Twist = {
  afterBeat(state) {
    if (state.beats % BEATS_A_HOP !== 0) return;
    state.things.wanderers = state.food.flatMap((cell, at) => {
      const walkers = hop(state, cell);
      state.food[at] = walkers[0]?.cell ?? cell;
      return walkers;
    });
  },
};
