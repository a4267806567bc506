import type { Run } from '$lib/core/run';
import { t } from '$lib/i18n';
import { lastPairOf, opponentNames } from '$lib/shell/names/names';
import type { DuelTypes } from '../rules/duel';

export const lastPair = lastPairOf('link');

export function duellists({ options, names }: Pick<Run<DuelTypes>, 'options' | 'names'>): string[] {
  return opponentNames(
    names,
    options.mode === 'duel' ? t(`link.duel.bots.${options.level}`) : undefined,
  );
}
