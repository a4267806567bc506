import * as v from 'valibot';
import { emptyLog } from '$lib/core/log';
import { dailySeed, type Table } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { documentStore } from '$lib/records/db/documents';
import type { Deal, GameView } from '../contract/game';
import { lastName } from '../names/names';

/**
 * Notes that a day's deal has been seen, and says whether for the first time. That is when a run of
 * it starts or is watched, not when it ends, or restarting would give a second first try.
 */
export async function takeFirstTry({ game, seed }: Run, { day, level }: Table): Promise<boolean> {
  if (!day || seed !== dailySeed(game, day)) return false;
  const id = `${day} ${level}`;
  const tries = documentStore(game, 'daily-try', v.boolean());
  try {
    if (await tries.get(id)) return false;
    await tries.put(id, true);
  } catch {
    // Without storage there is no ranking to protect.
  }
  return true;
}

export type Dealer = Pick<GameView, 'rules' | 'origin' | 'names'>;

export async function newRun(dealer: Dealer, deal: Deal): Promise<Run> {
  const { rules } = dealer;
  const [seed, ...id] = crypto.getRandomValues(new Uint32Array(4));
  // Through JSON, so that nothing in the run is a live object of the set-up form.
  const { options, names, rival }: Deal = JSON.parse(JSON.stringify(deal));
  const run: Run = {
    id: id.map((part) => part.toString(36).padStart(7, '0')).join(''),
    game: rules.id,
    version: rules.version,
    options: v.parse(rules.options, options),
    seed: deal.seed ?? seed,
    origin:
      deal.origin ?? dealer.origin?.(options) ?? (deal.seed === undefined ? 'fresh' : 'known'),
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
