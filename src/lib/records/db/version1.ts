// What the first release stored in another way. The migration and the importer both read it through these.
import type { Run } from '$lib/core/run';
import type { DocumentRow, ProgressRow, SettingRow } from './schema';

/** Each stage reached was a document, such as `easy-4`. */
export function progressInDocument({ game, kind, id, value }: DocumentRow): ProgressRow | null {
  if (kind !== 'reached-stage' || typeof value !== 'number' || !Number.isFinite(value)) return null;
  return { game, key: `stage ${id.split('-')[0]}`, value };
}

/** A player who gave no name was given one in the language of the day, and so became two people. */
const DEFAULT_NAME = /^(Player|玩家)( [12])?$/;

function givenName<Name>(name: Name): Name | '' {
  return typeof name === 'string' && DEFAULT_NAME.test(name) ? '' : name;
}

/** For a run or a record. A damaged one passes unchanged. */
export function withGivenNames<Row extends Pick<Run, 'names' | 'rival'>>(row: Row): Row {
  if (!Array.isArray(row.names)) return row;
  const rival = row.rival && { ...row.rival, name: givenName(row.rival.name) };
  return { ...row, names: row.names.map(givenName), ...(rival && { rival }) };
}

export function settingWithGivenNames({ key, value }: SettingRow): SettingRow {
  if (key !== 'name' && key !== 'gomoku.names') return { key, value };
  return { key, value: Array.isArray(value) ? value.map(givenName) : givenName(value) };
}
