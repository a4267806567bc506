import type { Table } from '$lib/core/rules';
import { starsOf } from '$lib/core/stars';
import { t } from '$lib/i18n';
import { formatNumber, formatTicks } from '$lib/i18n/format';
import type { Game } from '../contract/game';
import { findGame } from '../contract/games';
import { shownName } from '../names/names';
import type { RunRecord } from '$lib/records/record';

/** One of two players, by name or else by seat, so that two who gave none are told apart. */
export function opponentName(player: string | number): string {
  return typeof player === 'string' ? shownName(player) : t('run.nameOf', { player: player + 1 });
}

export function players({ names }: RunRecord): string {
  if (names.length === 1) return shownName(names[0]);
  return names.map((name, seat) => opponentName(name || seat)).join(t('history.versus'));
}

export function winner({ names, result }: RunRecord): string {
  if (result === 'drawn') return t('history.results.drawn');
  const seat = result === 'won' ? 0 : 1;
  return opponentName(names[seat] || seat);
}

/** A score, or a time in ticks, as its table shows it. */
export function figureText(by: Table['by'], figure: number): string {
  return by === 'time' ? formatTicks(figure, true) : formatNumber(figure);
}

/** Whether a record's mode goes on until the player loses. */
export function isEndless(games: Game[], { game, table }: RunRecord): boolean {
  return findGame(games, game)?.scale.endless.includes(table.mode) ?? false;
}

/** Only a ranked run earns stars. */
export function starsFor(games: Game[], record: RunRecord): number {
  const scale = findGame(games, record.game)?.scale;
  return (scale && record.standing !== undefined && starsOf(scale, record.table, record)) || 0;
}

/** What sets a record apart from a plain ranked win. */
export function marks(games: Game[], record: RunRecord): string[] {
  const { table, result, aided, origin, standing } = record;
  const failed = result !== 'won' && table.by !== 'tally' && !isEndless(games, record);
  return [
    failed && t(`history.results.${result}`),
    aided && t('history.aided'),
    origin !== 'fresh' && origin !== 'daily' && t(`history.origins.${origin}`),
    standing === undefined && table.by !== 'tally' && t('history.unranked'),
  ].filter((mark) => mark !== false);
}
