import { t } from '$lib/i18n';
import { namesInPlay, type Played } from './names';
import { COLOURS, opposite, PASS, pointsOf, type Move, type Point } from './rules/board';
import { idleOverline, toMove, type Game, type IllegalMove, type Transcript } from './rules/game';
import { pointName } from './rules/notation';
import { openingOf } from './rules/openings';

export function headline(played: Played): string {
  const { ending, computer } = played.state;
  const winner = ending?.winner;
  if (!winner) return t('gomoku.draw');
  if (computer && winner !== computer.colour) return t('gomoku.youWon');
  return t('gomoku.wins', { name: namesInPlay(played)[winner] });
}

export function describeMove(size: number, move: Move): string {
  return move === PASS ? t('gomoku.pass') : pointName(size, move);
}

export function describeEnding({ ending, size }: Game): string {
  if (!ending) return '';
  if (ending.winner === null) return t(`gomoku.${ending.kind}`);
  if (ending.kind !== 'five')
    return t(`gomoku.losses.${ending.kind}`, {
      colour: t(`gomoku.colours.${opposite(ending.winner)}`),
    });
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

/** Where every stone is, for a player who cannot take the board in at a glance. */
export function describeStones(game: Game): string {
  const [black, white] = COLOURS.map((colour) =>
    pointsOf(game, colour)
      .map((point) => pointName(game.size, point))
      .join(', '),
  );
  return t('gomoku.stonesAt', { black, white });
}

export function describeOpening(game: Transcript): string {
  const code = openingOf(game);
  return code ? t('gomoku.openingIs', { name: t(`gomoku.openings.${code}`), code }) : '';
}

export function describeLastMove(game: Game): string {
  const last = game.moves.at(-1);
  if (last === undefined) return '';
  const colour = t(`gomoku.colours.${opposite(toMove(game))}`);
  return last === PASS
    ? t('gomoku.passes', { colour })
    : t('gomoku.played', { colour, point: pointName(game.size, last) });
}

export function describeIllegal(game: Game, point: Point, illegal: IllegalMove): string {
  const name = pointName(game.size, point);
  if (illegal.kind === 'forbidden') return t(`gomoku.fouls.${illegal.foul}`, { point: name });
  return illegal.kind === 'taken' ? t('gomoku.taken', { point: name }) : '';
}
