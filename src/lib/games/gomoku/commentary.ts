import { t } from '$lib/i18n';
import type { Play } from '$lib/shell/contract/play';
import type { GomokuTypes } from './rules';
import { opposite, type Point } from './rules/board';
import { idleOverline, toMove, type Game, type IllegalMove } from './rules/game';
import { pointName } from './rules/notation';
import { namesOf, playersOf, shownNames } from './names';

export function headline({ run, state }: Play<GomokuTypes>): string {
  const winner = state.ending?.winner;
  if (!winner) return t('gomoku.draw');
  if (state.computer)
    return winner === state.computer.colour ? t('gomoku.computerWon') : t('gomoku.youWon');
  return t('gomoku.wins', { name: shownNames(namesOf(playersOf(run)))[winner] });
}

export function describeEnding({ ending, size }: Game): string {
  if (!ending) return '';
  if (ending.kind === 'resigned')
    return t('gomoku.resigned', { colour: t(`gomoku.colours.${opposite(ending.winner)}`) });
  if (ending.kind !== 'five') return t(`gomoku.${ending.kind}`);
  const line = ending.lines[0].map((point) => pointName(size, point));
  return t('gomoku.five', {
    colour: t(`gomoku.colours.${ending.winner}`),
    from: line[0],
    to: line[line.length - 1],
  });
}

/** What a position needs explained: how it ended, or why a long line did not end it. */
export function describePosition(game: Game): string {
  const { length } = idleOverline(game);
  return length > 0 ? t('gomoku.overline', { length }) : describeEnding(game);
}

export function describeLastMove(game: Game): string {
  const last = game.moves.at(-1);
  return last === undefined
    ? ''
    : t('gomoku.played', {
        colour: t(`gomoku.colours.${opposite(toMove(game))}`),
        point: pointName(game.size, last),
      });
}

export function describeIllegal(game: Game, point: Point, illegal: IllegalMove): string {
  const name = pointName(game.size, point);
  if (illegal.kind === 'forbidden') return t(`gomoku.fouls.${illegal.foul}`, { point: name });
  return illegal.kind === 'taken' ? t('gomoku.taken', { point: name }) : '';
}
