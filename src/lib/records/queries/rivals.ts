import type { Verdict } from '$lib/core/rules';
import { database } from '../db/database';
import { parseRecord } from '../record';
import { versus } from '../share/rivalry';

/** How the player has fared in every race against one name, in all games. */
export async function tallyAgainst(name: string): Promise<Record<Verdict, number>> {
  const tally = { won: 0, lost: 0, drawn: 0 };
  for (const row of await (await database()).getAllFromIndex('records', 'byRival', name)) {
    const record = parseRecord(row);
    if (record?.rival && !record.rival.own) tally[versus(record.table.by, record, record.rival)]++;
  }
  return tally;
}
