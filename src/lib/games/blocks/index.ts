import { catalogue } from '$lib/i18n/language.svelte';
import { defineGame } from '$lib/shell/contract/game';
import Emblem from './view/Emblem.svelte';

export default defineGame({
  id: 'blocks',
  words: catalogue(
    { name: 'Blocks', tagline: 'Turn, drop and clear the lines' },
    { name: '方块', tagline: '旋转下落，满行即消' },
  ),
  Emblem,
  view: () => import('./view'),
  help: () => import('./view/help'),
  preferences: () => import('./view/Preferences.svelte'),
});
