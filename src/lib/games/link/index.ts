import { defineGame } from '$lib/shell/contract/game';
import Emblem from './Emblem.svelte';

export default defineGame({
  id: 'link',
  name: 'link.name',
  tagline: 'link.tagline',
  Emblem,
  view: () => import('./view'),
});
