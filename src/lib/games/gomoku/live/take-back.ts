import type { Start } from '$lib/shell/contract/game';
import type { Play } from '$lib/shell/contract/play';
import { movesAfterUndo, type GomokuTypes, type State } from '../rules';
import { transcriptOf } from '../rules/game';

/** After a resignation, it is the resignation that is taken back. */
function movesKept(state: State): number | null {
  return state.ending?.kind === 'resigned' ? state.moves.length : movesAfterUndo(state);
}

export function canTakeBack(state: State): boolean {
  return movesKept(state) !== null;
}

/** A finished run cannot change, so undoing its end starts another that is never recorded. */
export function takeBack(play: Play<GomokuTypes>, start: Start<GomokuTypes>): void {
  const { state, run } = play;
  const kept = movesKept(state);
  if (kept === null) return;
  if (!state.ending) return void play.act({ type: 'undo' });
  const options = {
    ...transcriptOf(state),
    moves: state.moves.slice(0, kept),
    computer: state.computer,
  };
  void start({ options, origin: 'practice', names: run.names });
}
