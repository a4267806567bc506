import { t } from '$lib/i18n';
import type { SetupForm } from '$lib/shell/contract/game';
import { portraitOf } from '../pictures/portraits';
import type { LinkTypes } from '../rules';
import { LEVELS, MODES, type Level, type Mode } from '../rules/options';
import { termsOf } from '../rules/terms';
import { choicesOf, deal, type Choices } from './choices';
import Fields from './Fields.svelte';
import ModePicture from './ModePicture.svelte';

const WITHOUT_LEVELS: Mode[] = ['journey', 'friend', 'custom'];

/** Against a bot, a level goes by the bot's name. */
export function levelName(mode: string, level: Level): string {
  return mode === 'duel' ? t(`link.duel.bots.${level}`) : t(`link.levels.${level}`);
}

function detail(mode: Mode, level: Level): string {
  if (mode === 'duel') return t(`link.levels.${level}`);
  const { width, height, seconds } = termsOf({ mode: 'timed', level });
  const timed = mode === 'timed' || mode === 'daily';
  return `${width}×${height}${timed ? ` · ${t('link.secondCount', { count: seconds })}` : ''}`;
}

export const setup: SetupForm<LinkTypes, Choices> = {
  choicesOf,
  deal,
  modes: () =>
    MODES.map((value) => ({
      value,
      name: t(`link.modes.${value}`),
      note: t(`link.modeNotes.${value}`),
    })),
  ModePicture,
  levels: ({ mode }) =>
    (WITHOUT_LEVELS.includes(mode) ? [] : LEVELS).map((value) => ({
      value,
      name: levelName(mode, value),
      detail: detail(mode, value),
      opponent:
        mode === 'duel'
          ? { portrait: portraitOf(value), note: t(`link.duel.botNotes.${value}`) }
          : undefined,
    })),
  Fields,
};
