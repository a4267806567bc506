import * as v from 'valibot';
import { emptyLog } from '$lib/core/log';
import { dailySeed } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { shelf } from '$lib/records/documents';
import type { Deal, GameView } from './game';
import { lastName } from './names';

/** Noted when the run starts, not when it ends, or restarting would give a second first try. */
async function takeFirstTry(game: string, day: string): Promise<boolean> {
  const tries = shelf(game, 'daily-try', v.boolean());
  try {
    if (await tries.get(day)) return false;
    await tries.put(day, true);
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

  const { day } = rules.table(run.options);
  if (day === undefined) return run;
  const firstTry = await takeFirstTry(run.game, day);
  if (run.origin === 'fresh') run.origin = firstTry ? 'daily' : 'known';
  return { ...run, seed: deal.seed ?? dailySeed(run.game, day) };
}
