import { defineGame } from '$lib/shell/contract/game';
import Emblem from './Emblem.svelte';
import { scale } from './rules/scale';

export default defineGame({
  id: 'snake',
  name: 'snake.name',
  tagline: 'snake.tagline',
  Emblem,
  scale,
  wins: { maze: 'snake.wins.maze' },
  hasDaily: true,
  view: () => import('./view'),
  screens: {
    editor: () => import('./editor/Editor.svelte'),
    maze: () => import('./editor/SharedMaze.svelte'),
  },
});
