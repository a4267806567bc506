import * as v from 'valibot';
import { emptyLog } from '$lib/core/log';
import { dailySeed } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { today } from '$lib/platform/today';
import { randomId } from '$lib/records/db/database';
import type { Deal, GameView } from '../contract/game';
import { takeFirstTry } from '../daily/first-try';
import { lastName } from '../names/names';

export type Dealer = Pick<GameView, 'rules' | 'versions' | 'names'>;

export async function newRun(dealer: Dealer, deal: Deal): Promise<Run> {
  const { rules } = dealer;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  // Through JSON, so that nothing in the run is a live object of the set-up form.
  const { options, names, rival, ghost }: Deal = JSON.parse(JSON.stringify(deal));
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
    ...(ghost && { ghost }),
  };

  const table = rules.table(run.options);
  if (!table.day) return run;
  run.seed = deal.seed ?? dailySeed(run.game, table.day);
  const firstTry = await takeFirstTry(run, table);
  if (run.origin === 'fresh') run.origin = firstTry && table.day === today() ? 'daily' : 'known';
  return run;
}
