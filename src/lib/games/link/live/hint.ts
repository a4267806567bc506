import { t } from '$lib/i18n';
import type { Play } from '$lib/shell/contract/play';
import type { HintClient } from '../hints/client';
import { positionKey } from '../rules/board';
import type { SoloTypes } from '../rules/state';
import type { Announcer } from './announcer.svelte';

const PATIENCE_MS = 250;

/** Shows a safe pair, or says why there is none and what to do. Play goes on during the search. */
export async function giveHint(
  play: Play<SoloTypes>,
  hints: HintClient,
  announcer: Announcer,
): Promise<void> {
  const { state } = play;
  if (state.hint) return announcer.announce({ type: 'hinted', pair: state.hint });
  if (state.hints === 0) return announcer.show({ text: t('link.noneLeft') });

  const asked = positionKey(state.board);
  const isWanted = (): boolean => play.phase.is === 'playing' && positionKey(state.board) === asked;
  const timer = setTimeout(
    () => isWanted() && announcer.show({ text: t('link.advice.looking') }),
    PATIENCE_MS,
  );
  const advice = await hints.advise(state).catch(() => null);
  clearTimeout(timer);
  if (!isWanted()) return;
  if (!advice) {
    announcer.show({ text: t('app.notLoaded') });
  } else if (advice.kind === 'safe') {
    play.act({ type: 'hint', a: advice.pair[0], b: advice.pair[1] });
  } else if (state.shuffles > 0) {
    announcer.show({ text: t(`link.advice.${advice.kind}`), offersShuffle: true });
  } else {
    announcer.show({ text: `${t(`link.advice.${advice.kind}`)} ${t('link.advice.playOn')}` });
  }
}
