import { nextInt, pick, type Random } from '$lib/core/random';
import type { Samples } from '$lib/core/testing/samples';
import { DEFAULT_HANDLING, DIRECTIONS, INSTANT, type Action } from '../rules/actions';
import { botAction } from './stacker';
import { isMatch, type BlocksTypes } from '../rules';
import type { State } from '../rules/state';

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

function nextOnField(state: State, random: Random): { wait: number; action: Action } {
  if (state.counts.pieces >= MOST_PIECES) return { wait: 40, action: { type: 'drop' } };
  if (state.options.mode === 'zen' && nextInt(random, 12) === 0)
    return { wait: 1, action: { type: pick(random, ['undo', 'undo', 'redo'] as const) } };
  if (nextInt(random, 6) === 0)
    return { wait: nextInt(random, 16), action: pick(random, STRAY_ACTIONS) };
  return { wait: nextInt(random, 4), action: botAction(state) };
}

export const samples: Samples<BlocksTypes> = {
  options: {
    'marathon-easy': { mode: 'marathon', difficulty: 'easy' },
    'marathon-hard': { mode: 'marathon', difficulty: 'hard' },
    sprint: { mode: 'sprint' },
    ultra: { mode: 'ultra' },
    daily: { mode: 'daily', day: '2026-12-25' },
    classic: { mode: 'classic', difficulty: 'normal' },
    'marathon-150': { mode: 'marathon', difficulty: 'normal', lines: 150 },
    'sprint-20': { mode: 'sprint', lines: 20 },
    dig: { mode: 'dig', lines: 18 },
    finesse: { mode: 'finesse' },
    zen: {
      mode: 'zen',
      gravity: 0,
      position: { rows: ['GGGG.GGGGG', 'LLL...JJJ.'], queue: ['T', 'T'], held: 'I' },
    },
    versus: { mode: 'versus', strength: 'normal' },
    friend: { mode: 'friend' },
  },
  next(state, random) {
    if (!isMatch(state)) return nextOnField(state, random);
    const player = nextInt(random, 2);
    const { wait, action } = nextOnField(state.sides[player], random);
    // The second player is careless, so that a round is soon over.
    const careless = player === 1 && nextInt(random, 12) === 0;
    if (state.phase !== 'playing') return { wait: 60, action: { type: 'releaseKeys' } };
    return { wait, action: { player, action: careless ? { type: 'drop' } : action } };
  },
};
