import { catalogue } from '$lib/i18n/language.svelte';
import { defineGame } from '$lib/shell/contract/game';
import type { GomokuTypes } from './rules';
import Emblem from './view/Emblem.svelte';

export default defineGame<GomokuTypes>({
  id: 'gomoku',
  words: catalogue(
    { name: 'Gomoku', tagline: 'Five in a row, solo or for two' },
    { name: '五子棋', tagline: '五子连珠，人机或双人' },
  ),
  Emblem,
  view: () => import('./view'),
  help: () => import('./view/help'),
  preferences: () => import('./view/Preferences.svelte'),
  screens: { review: () => import('./view/review/Review.svelte') },
});
