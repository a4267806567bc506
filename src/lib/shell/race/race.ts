import * as v from 'valibot';
import { finalScoreSchema, type FinalScore, type Rival, type Run } from '$lib/core/run';
import { t } from '$lib/i18n';
import type { Deal } from '../contract/game';
import { shownName } from '../names/names';

export function rivalName({ name, own }: Rival): string {
  return own ? t('race.yourRecord') : shownName(name);
}

/** A run's deal, to be played against that run. Without a result, it is the deal alone. */
export function raceDeal(run: Run, final: FinalScore | null, own = false): Deal {
  const { options, seed, names, ticks, log } = run;
  const deal: Deal = { options, seed, origin: 'known' };
  if (!final) return deal;
  const rival = { name: names[0], ...v.parse(finalScoreSchema, final), ...(own && { own }) };
  return { ...deal, rival, ghost: { ticks, log } };
}
