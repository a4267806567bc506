import type { Run } from '$lib/core/run';
import { t } from '$lib/i18n';
import { opponentNames } from '$lib/shell/names/names';
import type { BlocksTypes } from '../rules';

export function playerNames({ options, names }: Run<BlocksTypes>): string[] {
  const bot = options.mode === 'versus' ? t(`blocks.bots.${options.strength}.name`) : undefined;
  return opponentNames(names, bot);
}
