import type { Dailies } from '$lib/records/progress/dailies';
import { loadDailies } from '$lib/records/queries/dailies';
import { bestOfEachTable } from '$lib/records/queries/rankings';
import type { RunRecord } from '$lib/records/record';
import type { Game } from '../contract/game';
import { readOrWarn, runsToContinue } from '../saves/under-way';

export interface Home {
  /** The ids of the games that have a run to continue. */
  underWay: string[];
  dailies: Dailies;
  bests: RunRecord[];
}

export const NO_RECORDS: Home = { underWay: [], dailies: new Map(), bests: [] };

export async function loadHome(games: Game[]): Promise<Home> {
  const underWay = (await runsToContinue()).map(({ game }) => game);
  const [dailies, bests] = await readOrWarn(
    Promise.all([loadDailies(games.map(({ id }) => id)), bestOfEachTable()]),
    [new Map(), new Map()],
  );
  return { underWay, dailies, bests: [...bests.values()] };
}
