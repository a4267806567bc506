import { defineGame } from '$lib/shell/contract/game';
import Emblem from './Emblem.svelte';

export default defineGame({
  id: 'gomoku',
  name: 'gomoku.name',
  tagline: 'gomoku.tagline',
  Emblem,
  view: () => import('./view'),
  screens: { review: () => import('./review/Review.svelte') },
});
