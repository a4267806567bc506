import { t } from '$lib/i18n';
import type { Action, Start, Summary } from '$lib/shell/contract/game';
import type { Play } from '$lib/shell/contract/play';
import { SWAP, UNDO } from '$lib/ui/icons';
import { describeEnding } from './commentary';
import { canTakeBack, takeBack } from './live/take-back';
import { GRAPH } from './parts/icons';
import { openReview } from './study/hand-over';
import type { GomokuTypes } from './rules';
import { rematch, seriesResults, withSidesChanged } from './series';

export function summary(play: Play<GomokuTypes>): Summary {
  const { state, run, outcome } = play;
  const ranksLast = state.computer && run.origin === 'fresh' && outcome?.aided;
  return {
    note: [describeEnding(state), ranksLast && t('gomoku.aidedRanksLast')]
      .filter(Boolean)
      .join(' '),
    figures: [
      { label: t('gomoku.moves'), value: state.moves.length },
      { label: t('gomoku.hints'), value: state.hints },
      { label: t('gomoku.undos'), value: state.undos },
    ],
    series: seriesResults(play),
  };
}

export function actions(play: Play<GomokuTypes>, start: Start<GomokuTypes>): Action[] {
  const undo = { label: t('gomoku.undo'), icon: UNDO, run: () => takeBack(play, start) };
  return [
    { label: t('gomoku.review'), icon: GRAPH, run: () => openReview(play) },
    ...(canTakeBack(play.state) ? [undo] : []),
    {
      label: play.run.options.opening ? t('gomoku.swap2.swapRoles') : t('gomoku.swap'),
      icon: SWAP,
      leads: !play.state.computer,
      run: () => start(withSidesChanged(rematch(play))),
    },
  ];
}
