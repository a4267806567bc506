import { defineGame } from '$lib/shell/contract/game';
import Emblem from './board/Emblem.svelte';
import { scale } from './rules/scale';

export default defineGame({
  id: 'blocks',
  name: 'blocks.name',
  tagline: 'blocks.tagline',
  Emblem,
  scale,
  hasDaily: true,
  view: () => import('./view'),
});
