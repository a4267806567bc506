import { starsOf } from '$lib/core/stars';
import { t } from '$lib/i18n';
import type { Game } from '../contract/game';
import { findGame } from '../contract/games';
import { opponentName, shownName } from '../names/names';
import { rivalName } from '../race/race';
import type { RunRecord } from '$lib/records/record';
import { isRanked } from '$lib/records/standing';
import { versus } from '$lib/records/share/rivalry';
import type { NameTable } from './table-names';

export function players({ names, table }: RunRecord): string {
  if (names.length === 1 && table.by !== 'tally') return shownName(names[0]);
  return names.map((name, seat) => opponentName(name || seat)).join(t('history.versus'));
}

/** A match with one name is against a bot, and its table's level goes by that bot's name. */
export function winner({ game, table, names, result }: RunRecord, nameTable: NameTable): string {
  if (result === 'drawn') return t('history.results.drawn');
  const seat = result === 'won' ? 0 : 1;
  if (seat === names.length) return nameTable(game, table).level;
  return opponentName(names[seat] || seat);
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

/** How a race came out, if the record is of one. */
export function raceVerdict(record: RunRecord): string | undefined {
  const { table, rival } = record;
  if (!rival) return undefined;
  const verdict = versus(table.by, record, rival);
  if (rival.own) return t(`race.ownVerdicts.${verdict}`);
  return t(`race.verdicts.${verdict}`, { name: rivalName(rival) });
}

/** What sets a record apart from a plain ranked win. */
export function marks(games: Game[], record: RunRecord): string[] {
  const { table, result, aided, origin, standing, rival } = record;
  const failed = result !== 'won' && table.by !== 'tally' && !isEndless(games, record);
  return [
    // Beside a race's verdict, "Lost" would seem to be about the race.
    failed && (rival ? t('run.unfinished') : t(`history.results.${result}`)),
    aided && t('history.aided'),
    !isRanked(origin) && !rival && t(`history.origins.${origin}`),
    standing === undefined && table.by !== 'tally' && t('run.unranked'),
  ].filter((mark) => mark !== false);
}
