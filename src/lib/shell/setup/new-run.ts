import * as v from 'valibot';
import { emptyLog } from '$lib/core/log';
import { dailySeed, type Table } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { causeOf, randomId } from '$lib/records/db/database';
import { documentStore } from '$lib/records/db/documents';
import type { Deal, GameView } from '../contract/game';
import { lastName } from '../names/names';

/**
 * Notes that a day's deal has been seen, and says whether for the first time. That is when a run of
 * it starts or is watched, not when it ends, or restarting would give a second first try.
 */
export async function takeFirstTry({ game, seed }: Run, { day, level }: Table): Promise<boolean> {
  if (!day || seed !== dailySeed(game, day)) return false;
  const tries = documentStore(game, 'daily-try', v.boolean());
  // Any other failure leaves the try unnoted, and the player is given the benefit of the doubt.
  return tries.add(`${day} ${level}`, true).then(
    () => true,
    (error: unknown) => causeOf(error) !== 'conflict',
  );
}

export type Dealer = Pick<GameView, 'rules' | 'versions' | 'names'>;

export async function newRun(dealer: Dealer, deal: Deal): Promise<Run> {
  const { rules } = dealer;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  // Through JSON, so that nothing in the run is a live object of the set-up form.
  const { options, names, rival }: Deal = JSON.parse(JSON.stringify(deal));
  const run: Run = {
    id: randomId(),
    game: rules.id,
    version: rules.version,
    options: v.parse(rules.options, options),
    seed: deal.seed ?? seed,
    origin: deal.origin ?? rules.origin?.(options) ?? (deal.seed === undefined ? 'fresh' : 'known'),
    names: names ?? dealer.names?.(options) ?? [lastName.value],
    ticks: 0,
    log: emptyLog(),
    ...(rival && { rival }),
  };

  const table = rules.table(run.options);
  if (!table.day) return run;
  run.seed = deal.seed ?? dailySeed(run.game, table.day);
  const firstTry = await takeFirstTry(run, table);
  if (run.origin === 'fresh') run.origin = firstTry ? 'daily' : 'known';
  return run;
}
