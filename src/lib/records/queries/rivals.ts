import * as v from 'valibot';
import type { Table, Verdict } from '$lib/core/rules';
import { runSchema, type FinalScore, type Run } from '$lib/core/run';
import { database, startingWith, write } from '../db/database';
import { loadReplay } from '../db/records';
import { answerProgress, answersBy } from '../progress/answers';
import { mergeProgress } from '../progress/progress';
import { parseRecord, tableKey, type RunRecord } from '../record';
import { versus } from '../share/rivalry';
import { firstRecords } from './rankings';

/** How many of a table's latest records are searched for the one that a link answers. */
const SEARCHED = 100;

/** How the player has fared against one name, in all games and whoever made the challenge. */
export async function tallyAgainst(name: string): Promise<Record<Verdict, number>> {
  const db = await database();
  const tally = { won: 0, lost: 0, drawn: 0 };
  for (const row of await db.getAllFromIndex('records', 'byRival', name)) {
    const record = parseRecord(row);
    if (record?.rival && !record.rival.own) tally[versus(record.table.by, record, record.rival)]++;
  }
  for (const verdict of answersBy(name, await db.getAll('progress'))) tally[verdict]++;
  return tally;
}

const dealOf = ({ version, options, seed }: Run): string =>
  JSON.stringify([version, options, seed]);

/** The player's own records on a run's deal, oldest first. None if the run is itself one of them. */
async function recordsOnDeal(run: Run, table: Table): Promise<RunRecord[]> {
  const index = (await database()).transaction('records').store.index('byTable');
  const latest = index.openCursor(startingWith(tableKey(run.game, table)), 'prev');
  const found: RunRecord[] = [];
  for (const record of (await firstRecords(latest, SEARCHED)).records) {
    const stored = v.safeParse(runSchema, await loadReplay(record.id));
    if (!stored.success || record.origin === 'imported') continue;
    const own = stored.output;
    if (dealOf(own) !== dealOf(run)) continue;
    if (own.ticks === run.ticks && own.log.steps.join() === run.log.steps.join()) return [];
    found.unshift(record);
  }
  return found;
}

/**
 * If a friend's run is on a deal that the player has played, gives the player's first record on it,
 * and counts the verdict in the tally. If that record raced this very run, it is counted already.
 */
export async function settleAnswer(
  run: Run,
  table: Table,
  final: FinalScore,
): Promise<RunRecord | null> {
  const [first] = await recordsOnDeal(run, table);
  if (!first) return null;
  if (first.rival?.name === run.names[0] && first.rival.ticks === final.ticks) return first;
  const progress = answerProgress(run, versus(table.by, first, final));
  await write(['progress'], (tx) => mergeProgress(tx, run.game, progress));
  return first;
}
