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
    journey: 'link.wins.goal',
    timed: 'link.wins.board',
    relaxed: 'link.wins.board',
    daily: 'link.wins.board',
    stages: 'link.wins.stages',
  },
  hasDaily: true,
  view: () => import('./view'),
  screens: { journey: () => import('./journey/JourneyMap.svelte') },
});
