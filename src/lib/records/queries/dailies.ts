import { database } from '../db/database';
import { dailiesIn, type Dailies } from '../progress/dailies';
import { parseRecord, type RunRecord } from '../record';
import { loadProgress } from './progress';

export async function loadDailies(games: string[]): Promise<Dailies> {
  const progress = games.map(async (game) => [game, await loadProgress(game)] as const);
  return dailiesIn(Object.fromEntries(await Promise.all(progress)));
}

/** The run that stands for a game's day: the best of its ranked tries, or else of the rest. */
export async function recordOfDay(game: string, day: string): Promise<RunRecord | undefined> {
  const rows = await (await database()).getAllFromIndex('records', 'byDay', [game, day]);
  const isTry = ({ origin, score }: RunRecord): number => Number(origin === 'daily' && score > 0);
  return rows
    .flatMap((row) => parseRecord(row) ?? [])
    .sort((a, b) => isTry(b) - isTry(a) || b.score - a.score)
    .at(0);
}
