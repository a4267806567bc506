import { PACES } from '$lib/games/link/bot/player';
import { JOURNEY } from '$lib/games/link/levels';
import { isDuel, rules, type LinkTypes } from '$lib/games/link/rules';
import { LEVELS, type Level, type Options } from '$lib/games/link/rules/options';
import { scale } from '$lib/games/link/rules/scale';
import { playAtPace, playBySight } from '$lib/games/link/testing/players';
import type { Skill, Trial } from './trial';

/** On Normal's 80 cells. A wider board takes longer to search. */
const SECONDS_A_PAIR: Record<Skill, number> = { casual: 4.5, regular: 3, strong: 2 };
const NORMAL_CELLS = 80;
/** The journey is played by the bots of the duel. */
const BOTS: Record<Skill, Level> = { casual: 'easy', regular: 'normal', strong: 'hard' };

export const link: Trial<LinkTypes> = {
  rules,
  scale,
  runs: 100,
  tables: () => [
    ...JOURNEY.map(({ id }): Options => ({ mode: 'journey', level: id })),
    ...LEVELS.map((level): Options => ({ mode: 'timed', level })),
    ...LEVELS.map((level): Options => ({ mode: 'relaxed', level })),
    ...LEVELS.map((level): Options => ({ mode: 'stages', level, stage: 1 })),
    ...LEVELS.map((level): Options => ({ mode: 'daily', level, day: '2026-01-01' })),
  ],
  play(state, skill, random, form) {
    if (isDuel(state)) throw new Error('A duel has no par.');
    if (state.options.mode === 'journey')
      return playBySight(state, PACES[BOTS[skill]] * form, random);
    const size = Math.sqrt((state.terms.width * state.terms.height) / NORMAL_CELLS);
    playAtPace(state, SECONDS_A_PAIR[skill] * size * form, random);
  },
};
