import { defineGame } from '$lib/shell/contract/game';
import Emblem from './Emblem.svelte';
import { scale } from './rules/scale';

export default defineGame({
  id: 'link',
  name: 'link.name',
  tagline: 'link.tagline',
  Emblem,
  scale,
  wins: {
    timed: 'link.wins.board',
    relaxed: 'link.wins.board',
    daily: 'link.wins.board',
    stages: 'link.wins.stages',
  },
  hasDaily: true,
  view: () => import('./view'),
});
