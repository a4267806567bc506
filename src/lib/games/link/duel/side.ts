import { ok } from '$lib/core/result';
import type { Play } from '$lib/shell/contract/play';
import { isDuel, type LinkTypes } from '../rules';
import type { DuelEvent, DuelTypes } from '../rules/duel';
import type { Event, SoloTypes } from '../rules/state';

export function isDuelPlay(play: Play<LinkTypes>): play is Play<DuelTypes> {
  return isDuel(play.state);
}

export function isSoloPlay(play: Play<LinkTypes>): play is Play<SoloTypes> {
  return !isDuel(play.state);
}

/** One player's board in a duel, as if it were a run of its own. */
export function sideOf(duel: Play<DuelTypes>, player: number): Play<SoloTypes> {
  const own = (event: DuelEvent): Event[] =>
    event.type === 'side' && event.player === player ? [event.event] : [];
  return {
    run: { ...duel.run, log: { actions: [], steps: [] } },
    watching: duel.watching,
    get state() {
      return duel.state.sides[player].state;
    },
    get phase() {
      return duel.phase;
    },
    get outcome() {
      return duel.outcome;
    },
    act(action, time) {
      const acted = duel.act({ player, action }, time);
      return acted?.ok ? ok(acted.value.flatMap(own)) : acted;
    },
    waitFor: (loading) => duel.waitFor(loading),
    onEvent: (listener) => duel.onEvent((event) => own(event).forEach(listener)),
    onFrame: (listener) => duel.onFrame(listener),
  };
}
