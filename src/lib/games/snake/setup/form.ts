import { t } from '$lib/i18n';
import type { SetupForm } from '$lib/shell/contract/game';
import { LEVEL_SPEEDS, LEVELS } from '../rules/options';
import type { SnakeTypes } from '../rules/state';
import { choicesOf, deal, type Choices } from './choices';
import Fields from './Fields.svelte';
import ModePicture from './ModePicture.svelte';

const MODES = ['classic', 'wrap', 'maze', 'daily'] as const;

export const setup: SetupForm<SnakeTypes, Choices> = {
  choicesOf,
  deal,
  modes: () =>
    MODES.map((value) => ({
      value,
      name: t(`snake.modes.${value}`),
      note: t(`snake.notes.${value}`),
    })),
  ModePicture,
  levels: ({ mode, speed }) =>
    (mode === 'daily' ? [] : [...LEVELS, 'custom' as const]).map((value) => ({
      value,
      name: t(`snake.levels.${value}`),
      detail: t('snake.speedIs', { speed: value === 'custom' ? speed : LEVEL_SPEEDS[value] }),
    })),
  Fields,
};
