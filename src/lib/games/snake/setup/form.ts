import { t } from '$lib/i18n';
import type { SetupForm } from '$lib/shell/contract/game';
import type { SnakeTypes } from '../rules';
import { LEVEL_SPEEDS, LEVELS } from '../rules/options';
import { choicesOf, deal, MODES, type Choices } from './choices';
import Fields from './Fields.svelte';
import ModePicture from './ModePicture.svelte';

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
    (mode === 'daily' || mode === 'peaceful' ? [] : [...LEVELS, 'custom' as const]).map(
      (value) => ({
        value,
        name: t(`snake.levels.${value}`),
        detail: t('snake.speedIs', { speed: value === 'custom' ? speed : LEVEL_SPEEDS[value] }),
      }),
    ),
  Fields,
};
