import { t } from '$lib/i18n';
import type { SetupForm } from '$lib/shell/contract/game';
import { namesFor } from '../names';
import { opponentName, portraitOf } from '../opponents/opponents';
import type { GomokuTypes } from '../rules';
import { LEVELS } from '../rules/options';
import { choicesOf, optionsOf, type Choices } from './choices';
import Fields from './Fields.svelte';
import ModePicture from './ModePicture.svelte';
import Options from './Options.svelte';

export const setup: SetupForm<GomokuTypes, Choices> = {
  choicesOf,
  deal(choices) {
    const options = optionsOf(choices);
    return { options, names: namesFor(options) };
  },
  modes: () => [
    { value: 'computer', name: t('gomoku.againstComputer'), note: t('gomoku.modeNotes.computer') },
    { value: 'friend', name: t('gomoku.twoPlayers'), note: t('gomoku.modeNotes.friend') },
  ],
  ModePicture,
  levels: ({ mode }) =>
    (mode === 'computer' ? LEVELS : []).map((value) => ({
      value,
      name: opponentName(value),
      detail: t(`gomoku.levels.${value}`),
      opponent: { portrait: portraitOf(value), note: t(`gomoku.levelNotes.${value}`) },
    })),
  Fields,
  Options,
};
