import { nextInt, pick } from '$lib/core/random';
import type { Samples } from '$lib/core/testing/samples';
import { DEFAULT_HANDLING, DIRECTIONS, INSTANT, type Action } from '../rules/actions';
import { botAction } from '../bot/bot';
import type { BlocksTypes } from '../rules/state';

/** What a player does at random, or by mistake. */
const STRAY_ACTIONS: Action[] = [
  ...DIRECTIONS.flatMap((direction): Action[] => [
    { type: 'press', direction },
    { type: 'release', direction },
    { type: 'step', direction },
  ]),
  { type: 'turn', turn: 1 },
  { type: 'turn', turn: 2 },
  { type: 'turn', turn: 3 },
  { type: 'hold' },
  { type: 'charge' },
  { type: 'releaseKeys' },
  { type: 'handling', handling: DEFAULT_HANDLING },
  { type: 'handling', handling: { delay: 5, rate: INSTANT, softDrop: INSTANT } },
];

/** After this many pieces the player only drops, so that the endless modes end too. */
const MOST_PIECES = 120;

export const samples: Samples<BlocksTypes> = {
  options: {
    'marathon-easy': { mode: 'marathon', difficulty: 'easy' },
    'marathon-hard': { mode: 'marathon', difficulty: 'hard' },
    sprint: { mode: 'sprint' },
    ultra: { mode: 'ultra' },
    daily: { mode: 'daily', day: '2026-12-25' },
    classic: { mode: 'classic', difficulty: 'normal' },
  },
  next(state, random) {
    if (state.counts.pieces >= MOST_PIECES) return { wait: 40, action: { type: 'drop' } };
    if (nextInt(random, 6) === 0)
      return { wait: nextInt(random, 16), action: pick(random, STRAY_ACTIONS) };
    return { wait: nextInt(random, 4), action: botAction(state) };
  },
};
