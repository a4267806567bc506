import type { Run } from '$lib/core/run';
import { t } from '$lib/i18n';
import { lastPairOf, opponentName } from '$lib/shell/names/names';
import type { DuelTypes } from '../rules/duel';

export const lastPair = lastPairOf('link');

/** A bot has a name in each language, and so none in the run. */
export function duellists({ options, names }: Pick<Run<DuelTypes>, 'options' | 'names'>): string[] {
  const [first, second] = [0, 1].map((seat) => opponentName(names[seat] || seat));
  return [first, options.mode === 'friend' ? second : t(`link.duel.bots.${options.level}`)];
}
