import type { Play } from '$lib/shell/contract/play';
import type { GomokuTypes } from '../rules';
import { opposite, type Point } from '../rules/board';
import { idleOverline, toMove, type Game, type IllegalMove } from '../rules/game';
import { pointName } from '../rules/notation';
import { namesByColour } from './names';
import { t } from './words';

export function headline({ run, state }: Play<GomokuTypes>): string {
  const winner = state.ending?.winner;
  if (!winner) return t.draw;
  if (state.computer) return winner === state.computer.colour ? t.computerWon : t.youWon;
  return t.wins(namesByColour(run)[winner]);
}

export function describeEnding({ ending, size }: Game): string {
  if (!ending) return '';
  if (ending.kind === 'resigned') return t.resigned(t.colours[opposite(ending.winner)]);
  if (ending.kind !== 'five') return t[ending.kind];
  const line = ending.lines[0].map((point) => pointName(size, point));
  return t.five(t.colours[ending.winner], line[0], line[line.length - 1]);
}

/** What a position needs explained: how it ended, or why a long line did not end it. */
export function describePosition(game: Game): string {
  const { length } = idleOverline(game);
  return length > 0 ? t.overline(length) : describeEnding(game);
}

export function describeLastMove(game: Game): string {
  const last = game.moves.at(-1);
  return last === undefined
    ? ''
    : t.played(t.colours[opposite(toMove(game))], pointName(game.size, last));
}

export function describeIllegal(game: Game, point: Point, illegal: IllegalMove): string {
  const name = pointName(game.size, point);
  if (illegal.kind === 'forbidden') return t.fouls[illegal.foul](name);
  return illegal.kind === 'taken' ? t.taken(name) : '';
}
