import { defineGame } from '$lib/shell/contract/game';
import Emblem from './Emblem.svelte';

export default defineGame({
  id: 'snake',
  name: 'snake.name',
  tagline: 'snake.tagline',
  Emblem,
  view: () => import('./view'),
  screens: {
    editor: () => import('./editor/Editor.svelte'),
    maze: () => import('./editor/SharedMaze.svelte'),
  },
});
