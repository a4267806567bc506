import { untrack } from 'svelte';
import { t } from '$lib/i18n';
import type { Play } from '$lib/shell/contract/play';
import { notify } from '$lib/ui/overlays/notices.svelte';
import { isMatch, type BlocksTypes } from '../rules';
import { BOT } from '../rules/match';
import type { Strength } from '../rules/modes';
import { ThinkClient } from './client';
import { Pilot, type Ask } from './pilot';

/** A time long past, so that the clock stays at the tick that the bot has just looked at. */
const THIS_TICK = 0;

/**
 * Plays the bot's side of a live Versus run until the function that it returns is called. If no
 * worker will answer, it says so and pauses the run.
 */
export function playOpponent(play: Play<BlocksTypes>, strength: Strength): () => void {
  const client = new ThinkClient();
  const ask: Ask = (question, answer) => {
    const thinking = client.think(question);
    thinking.then(answer, () => {
      notify(t('app.notLoaded'));
      play.waitFor(thinking);
    });
  };
  const seed = untrack(() => play.run.seed);
  const pilot = new Pilot(strength, seed, ask);

  const stopListening = play.onFrame(() => {
    const { state, phase } = play;
    if (phase.is !== 'playing' || !isMatch(state) || state.phase !== 'playing') return;
    for (const action of pilot.actionsFor(state.sides[BOT], state.round)) {
      play.act({ player: BOT, action }, THIS_TICK);
    }
  });
  return () => {
    stopListening();
    client.dispose();
  };
}
