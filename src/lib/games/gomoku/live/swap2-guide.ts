import { t } from '$lib/i18n';
import { namesInPlay, type Played } from '../names';
import { actor } from '../rules';

/** What to do at this step of Swap2, and once it is over, who has which colour. */
export function describeSwap2(played: Played): string {
  const { state } = played;
  const names = namesInPlay(played);
  if (!state.swap2) {
    if (state.fixed === 0) return '';
    const since = state.moves.length - state.fixed;
    // The computer moves at once, so its colour is told until the player has answered.
    if (since === 1 && state.computer?.colour === 'white') return t('gomoku.swap2.computerMoved');
    if (since > 0) return '';
    return state.computer
      ? t('gomoku.swap2.youHave', { computer: state.computer.colour })
      : t('gomoku.swap2.settled', names);
  }
  const player = actor(state);
  if (player === state.computer?.colour) return t(`gomoku.swap2.computer.${state.swap2}`);
  const step = t(`gomoku.swap2.steps.${state.swap2}`);
  return state.computer ? step : t('gomoku.swap2.stepOf', { name: names[player], step });
}
