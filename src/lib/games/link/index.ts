import { catalogue } from '$lib/i18n/language.svelte';
import { defineGame } from '$lib/shell/contract/game';
import Emblem from './view/Emblem.svelte';

export default defineGame({
  id: 'link',
  words: catalogue(
    { name: 'Link', tagline: 'Match pairs, never get stuck' },
    { name: '连连看', tagline: '两两相连，局局有解' },
  ),
  Emblem,
  view: () => import('./view'),
  help: () => import('./view/help'),
  preferences: () => import('./view/PictureChoice.svelte'),
});
