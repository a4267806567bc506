// Has bots play through the rules, a tick at a time, with the keys that they press in the app.
import type { Seed } from '$lib/core/random';
import { Pilot, type Ask } from '$lib/games/blocks/bot/pilot';
import { think } from '$lib/games/blocks/bot/think';
import { fieldRules } from '$lib/games/blocks/rules';
import { actInMatch, advanceMatch, startMatch, type Match } from '$lib/games/blocks/rules/match';
import type { Strength } from '$lib/games/blocks/rules/modes';
import type { Event, State } from '$lib/games/blocks/rules/state';

const askAtOnce: Ask = (question, answer) => answer(think(question));

/** One side with no garbage, until it has placed `pieces` or topped out. */
export function playAlone(
  strength: Strength,
  seed: Seed,
  pieces: number,
  hear: (event: Event) => void,
): State {
  const state = fieldRules.start({ mode: 'versus', strength }, seed);
  const pilot = new Pilot(strength, seed, askAtOnce);
  while (!state.ending && state.counts.pieces < pieces) {
    for (const action of pilot.actionsFor(state, 1)) {
      const acted = fieldRules.act(state, action);
      if (acted.ok) acted.value.forEach(hear);
    }
    fieldRules.advance(state, 1).forEach(hear);
  }
  return state;
}

export function playMatch(strengths: Strength[], seed: Seed): Match {
  const match = startMatch({ mode: 'friend' }, seed);
  const pilots = strengths.map((strength, player) => new Pilot(strength, seed + player, askAtOnce));
  while (match.phase !== 'over') {
    pilots.forEach((pilot, player) => {
      if (match.phase !== 'playing') return;
      for (const action of pilot.actionsFor(match.sides[player], match.round)) {
        actInMatch(match, { player, action });
      }
    });
    advanceMatch(match, 1);
  }
  return match;
}
