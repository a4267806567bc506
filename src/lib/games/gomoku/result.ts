import { t } from '$lib/i18n';
import type { Action, Start, Summary } from '$lib/shell/contract/game';
import type { Play } from '$lib/shell/contract/play';
import { SWAP, UNDO } from '$lib/ui/icons';
import { describeEnding } from './commentary';
import { canTakeBack, takeBack } from './live/take-back';
import { GRAPH } from './parts/icons';
import { openReview } from './review/studied-game';
import type { GomokuTypes } from './rules';
import { opposite } from './rules/board';
import { emptyTranscript } from './rules/game';

export function summary({ state, run, outcome }: Play<GomokuTypes>): Summary {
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
  };
}

export function actions(play: Play<GomokuTypes>, start: Start<GomokuTypes>): Action[] {
  const { size, rule, computer } = play.state;
  const swapped = computer && { ...computer, colour: opposite(computer.colour) };
  const options = { ...emptyTranscript(size, rule), computer: swapped };
  const undo = { label: t('gomoku.undo'), icon: UNDO, run: () => takeBack(play, start) };
  return [
    { label: t('gomoku.review'), icon: GRAPH, run: () => openReview(play) },
    ...(canTakeBack(play.state) ? [undo] : []),
    {
      label: t('gomoku.swap'),
      icon: SWAP,
      leads: !computer,
      run: () => start({ options, names: play.run.names.toReversed() }),
    },
  ];
}
