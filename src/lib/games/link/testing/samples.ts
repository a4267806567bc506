import { nextInt, pick, type Random } from '$lib/core/random';
import type { Samples } from '$lib/core/testing/samples';
import { isDuel, type LinkTypes } from '../rules';
import type { Duel } from '../rules/duel';
import { moves } from '../rules/moves';
import type { Action, State } from '../rules/state';

function choose({ phase, board }: State, random: Random): Action {
  if (phase === 'briefing') return { type: 'begin' };
  const [[a, b]] = moves(board, nextInt(random, board.slots.length));
  const rarely: Action[] = [
    { type: 'hint', a, b },
    { type: 'shuffle' },
    { type: 'undo' },
    { type: 'match', a, b: pick(random, board.slots) },
  ];
  return nextInt(random, 4) === 0 ? pick(random, rarely) : { type: 'match', a, b };
}

function chooseInDuel({ phase, sides }: Duel, random: Random): LinkTypes['action'] {
  if (phase !== 'playing') return { type: 'begin' };
  const player = nextInt(random, 2);
  const { board } = sides[player].state;
  const [[a, b]] = moves(board, nextInt(random, board.slots.length));
  return { player, action: { type: 'match', a, b } };
}

export const samples: Samples<LinkTypes> = {
  options: {
    timed: { mode: 'timed', level: 'hard' },
    relaxed: { mode: 'relaxed', level: 'normal' },
    stages: { mode: 'stages', level: 'easy', stage: 1 },
    upright: { mode: 'stages', level: 'easy', stage: 5, upright: true },
    daily: { mode: 'daily', level: 'easy', day: '2026-12-25' },
    custom: { mode: 'custom', width: 10, height: 8, kinds: 10, seconds: 60, gravity: 'down' },
    untimed: { mode: 'custom', width: 7, height: 6, kinds: 9, seconds: 0, gravity: 'outward' },
    tall: {
      mode: 'custom',
      width: 4,
      height: 14,
      kinds: 9,
      seconds: 60,
      gravity: 'down',
      upright: true,
    },
    special: { mode: 'daily', level: 'easy', day: '2027-01-10', special: true },
    journey: { mode: 'journey', level: 'octopus' },
    chain: { mode: 'journey', level: 'satellite' },
    mixed: { mode: 'journey', level: 'trophy' },
    duel: { mode: 'duel', level: 'normal' },
    friend: { mode: 'friend' },
  },
  next: (state, random) => ({
    wait: nextInt(random, 220),
    action: isDuel(state) ? chooseInDuel(state, random) : choose(state, random),
  }),
};
