import { defineGame } from '$lib/shell/contract/game';
import Emblem from './board/Emblem.svelte';

export default defineGame({
  id: 'blocks',
  name: 'blocks.name',
  tagline: 'blocks.tagline',
  Emblem,
  view: () => import('./view'),
});
