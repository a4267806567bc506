import { t } from '$lib/i18n';
import type { Play } from '$lib/shell/contract/play';
import { consult, createAdviser, type Adviser } from '../hints/adviser';
import type { LinkTypes } from '../rules/state';
import type { Terms } from '../rules/terms';
import type { Announcer } from './announcer.svelte';

const PATIENCE_MS = 100;

/** Each board has terms of its own, so its adviser goes when it does. */
const advisers = new WeakMap<Terms, Adviser>();

/** Shows a safe pair, or says why there is none and what to do. */
export async function giveHint(play: Play<LinkTypes>, announcer: Announcer): Promise<void> {
  const { state } = play;
  if (state.hint) return announcer.announce({ type: 'hinted', pair: state.hint });
  if (state.hints === 0) return announcer.show({ text: t('link.noneLeft') });

  const advise = advisers.get(state.terms) ?? createAdviser();
  advisers.set(state.terms, advise);
  const timer = setTimeout(() => announcer.show({ text: t('link.advice.looking') }), PATIENCE_MS);
  const advice = await consult(advise, state, () => play.phase.is === 'playing');
  clearTimeout(timer);
  if (!advice) return;
  if (advice.kind === 'safe') {
    play.act({ type: 'hint', a: advice.pair[0], b: advice.pair[1] });
  } else if (state.shuffles > 0) {
    announcer.show({ text: t(`link.advice.${advice.kind}`), offersShuffle: true });
  } else {
    announcer.show({ text: `${t(`link.advice.${advice.kind}`)} ${t('link.advice.playOn')}` });
  }
}
