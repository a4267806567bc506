import type { Start } from '$lib/shell/contract/game';
import type { Play } from '$lib/shell/contract/play';
import { movesAfterUndo, type GomokuTypes, type State } from '../rules';
import { transcriptOf } from '../rules/game';
import { rematch } from '../series';

/** After a resignation or a loss on time, it is only the loss that is taken back. */
function movesKept(state: State): number | null {
  const { ending, swap2, moves } = state;
  if (ending?.kind !== 'resigned' && ending?.kind !== 'time') return movesAfterUndo(state);
  return swap2 ? null : moves.length;
}

export function canTakeBack(state: State): boolean {
  return movesKept(state) !== null;
}

/** A finished run cannot change, so undoing its end starts another that is never recorded. */
export function takeBack(play: Play<GomokuTypes>, start: Start<GomokuTypes>): void {
  const { state } = play;
  const kept = movesKept(state);
  if (kept === null) return;
  if (!state.ending) return void play.act({ type: 'undo' });
  const { options, names } = rematch(play);
  // Swap2 may have changed the colours since the start.
  const sides = state.computer ? { computer: { ...state.computer } } : { swapped: state.swapped };
  const position = transcriptOf({ ...state, moves: state.moves.slice(0, kept) });
  void start({ options: { ...options, ...position, ...sides }, origin: 'practice', names });
}
