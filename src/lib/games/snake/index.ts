import { catalogue } from '$lib/i18n/language.svelte';
import { defineGame } from '$lib/shell/contract/game';
import Emblem from './view/Emblem.svelte';
import type { SnakeTypes } from './rules/state';

export default defineGame<SnakeTypes>({
  id: 'snake',
  words: catalogue(
    { name: 'Snake', tagline: 'Eat, grow and find the way out' },
    { name: '贪吃蛇', tagline: '越吃越长，还能闯迷宫' },
  ),
  Emblem,
  view: () => import('./view'),
  help: () => import('./view/help'),
  preferences: () => import('./view/Preferences.svelte'),
  screens: {
    editor: () => import('./editor/Editor.svelte'),
    maze: () => import('./editor/SharedMaze.svelte'),
  },
});
