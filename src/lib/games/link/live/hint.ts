import { t } from '$lib/i18n';
import { consult, createAdviser, type Adviser } from '../hints/adviser';
import type { Terms } from '../rules/terms';
import { announce, type Scene } from './announce';

const PATIENCE_MS = 100;

/** Each board has terms of its own, so its adviser goes when it does. */
const advisers = new WeakMap<Terms, Adviser>();

/** Shows a safe pair, or says why there is none and what to do. */
export async function giveHint(scene: Scene): Promise<void> {
  const { play, voice } = scene;
  const { state } = play;
  if (state.hint) return announce({ type: 'hinted', pair: state.hint }, scene);
  if (state.hints === 0) return announce({ type: 'noneLeft' }, scene);

  const advise = advisers.get(state.terms) ?? createAdviser();
  advisers.set(state.terms, advise);
  const timer = setTimeout(() => voice.show({ text: t('link.advice.looking') }), PATIENCE_MS);
  const advice = await consult(advise, state, () => play.phase.is === 'playing');
  clearTimeout(timer);
  if (!advice) return;
  if (advice.kind === 'safe') {
    play.act({ type: 'hint', a: advice.pair[0], b: advice.pair[1] });
  } else if (state.shuffles > 0) {
    voice.show({ text: t(`link.advice.${advice.kind}`), offersShuffle: true });
  } else {
    voice.show({ text: `${t(`link.advice.${advice.kind}`)} ${t('link.advice.playOn')}` });
  }
}
