import { t } from '$lib/i18n';
import { today } from '$lib/platform/today';
import type { SetupForm } from '$lib/shell/contract/game';
import { DIFFICULTIES, FIRST_LEVEL, MODES, type Difficulty, type Mode } from '../rules/modes';
import type { BlocksTypes } from '../rules/state';
import ModePicture from './ModePicture.svelte';

export interface Choices {
  mode: Mode;
  level: Difficulty;
}

const hasLevels = (mode: Mode): mode is 'marathon' | 'classic' =>
  mode === 'marathon' || mode === 'classic';

export const setup: SetupForm<BlocksTypes, Choices> = {
  choicesOf: (options) => ({
    mode: options.mode,
    level: 'difficulty' in options ? options.difficulty : 'easy',
  }),
  deal({ mode, level }) {
    if (hasLevels(mode)) return { options: { mode, difficulty: level } };
    return { options: mode === 'daily' ? { mode, day: today() } : { mode } };
  },
  modes: () =>
    MODES.map((value) => ({
      value,
      name: t(`blocks.modes.${value}.name`),
      note: t(`blocks.modes.${value}.note`),
    })),
  ModePicture,
  levels: ({ mode }) =>
    (hasLevels(mode) ? DIFFICULTIES : []).map((value) => ({
      value,
      name: t(`blocks.difficulties.${value}`),
      detail: t('blocks.atLevel', { level: FIRST_LEVEL[value] }),
    })),
};
