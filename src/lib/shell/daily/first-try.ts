// Only the first try at a daily ranks. It is spent when a run of the deal starts or is watched, not
// when it ends, or restarting would give a second first try.
import * as v from 'valibot';
import { dailySeed, type Table } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { today } from '$lib/platform/today';
import { causeOf } from '$lib/records/db/database';
import { documentStore, type DocumentStore } from '$lib/records/db/documents';
import { confirm } from '$lib/ui/overlays/question.svelte';

type Dealt = Pick<Run, 'game' | 'seed'>;

const triesAt = (game: string): DocumentStore<boolean> =>
  documentStore(game, 'daily-try', v.boolean());
const keyOf = ({ day, level }: Table): string => `${day} ${level}`;

function isDailyDeal({ game, seed }: Dealt, { day }: Table): boolean {
  return day !== undefined && seed === dailySeed(game, day);
}

/** Rejects if storage cannot be read. */
export async function isTrySpent(game: string, table: Table): Promise<boolean> {
  return (await triesAt(game).get(keyOf(table))) !== null;
}

/** Notes that a day's deal has been seen, and says whether for the first time. */
export async function takeFirstTry(run: Dealt, table: Table): Promise<boolean> {
  if (!isDailyDeal(run, table)) return false;
  // Any other failure leaves the try unnoted, and the player is given the benefit of the doubt.
  return triesAt(run.game)
    .add(keyOf(table), true)
    .then(
      () => true,
      (error: unknown) => causeOf(error) !== 'conflict',
    );
}

/** Asks before a deal is shown that the player could still rank on: today's, or a time zone ahead's. */
export async function maySeeDeal(run: Dealt, table: Table): Promise<boolean> {
  const { day = '' } = table;
  if (day < today() || !isDailyDeal(run, table)) return true;
  const spent = await isTrySpent(run.game, table).catch(() => false);
  return spent || confirm('run.spendTry', { day });
}
