import { ok } from '$lib/core/result';
import type { Phase, Play } from '$lib/shell/contract/play';
import { isMatch, sideOf, type BlocksTypes } from '../rules';
import { BOT, COUNT_STEP } from '../rules/match';
import { hasTwoFields } from '../rules/modes';
import type { Event, FieldTypes } from '../rules/state';

/** A run as one player sees it: their own field, whether or not there is another beside it. */
export function seatOf(play: Play<BlocksTypes>, player: number): Play<FieldTypes> {
  const { options } = play.run;
  const ownEvents = (event: BlocksTypes['event']): Event[] => {
    if (event.type === 'roundOver') return [];
    if (event.type === 'side') return event.player === player ? [event.event] : [];
    return [event];
  };
  // Derived, so that what reads it is not run again on every tick.
  const phase = $derived.by((): Phase => {
    if (!hasTwoFields(options) || play.phase.is !== 'playing') return play.phase;
    const { state } = play;
    if (!isMatch(state) || state.phase === 'playing') return play.phase;
    if (state.phase !== 'countdown') return { is: 'loading' };
    return { is: 'countdown', left: Math.ceil(state.wait / COUNT_STEP) };
  });

  return {
    // A seat's own log is never read: the match has one for both.
    run: { ...play.run, log: { actions: [], steps: [] } },
    watching: play.watching || (options.mode === 'versus' && player === BOT),
    get state() {
      return sideOf(play.state, player);
    },
    get phase() {
      return phase;
    },
    get outcome() {
      return play.outcome;
    },
    act(action, time) {
      const acted = play.act(hasTwoFields(options) ? { player, action } : action, time);
      return acted?.ok ? ok(acted.value.flatMap(ownEvents)) : acted;
    },
    waitFor: (loading) => play.waitFor(loading),
    onEvent: (listener) =>
      play.onEvent((event) => ownEvents(event).forEach((own) => listener(own))),
    onFrame: (listener) => play.onFrame(listener),
  };
}
