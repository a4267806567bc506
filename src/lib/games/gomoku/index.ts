import { defineGame } from '$lib/shell/contract/game';
import Emblem from './Emblem.svelte';
import { scale } from './rules/scale';

export default defineGame({
  id: 'gomoku',
  name: 'gomoku.name',
  tagline: 'gomoku.tagline',
  Emblem,
  scale,
  view: () => import('./view'),
  screens: { review: () => import('./review/Review.svelte') },
});
