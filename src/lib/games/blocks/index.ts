import { defineGame } from '$lib/shell/contract/game';
import Emblem from './board/Emblem.svelte';
import { scale } from './rules/scale';

export default defineGame({
  id: 'blocks',
  name: 'blocks.name',
  tagline: 'blocks.tagline',
  Emblem,
  scale,
  wins: {
    sprint: 'blocks.wins.lines',
    dig: 'blocks.wins.lines',
    finesse: 'blocks.wins.lines',
    ultra: 'blocks.wins.time',
    daily: 'blocks.wins.time',
  },
  hasDaily: true,
  view: () => import('./view'),
  screens: { editor: () => import('./zen/Editor.svelte') },
});
