export { hasMessage, t } from './language.svelte';
export type { MessageKey, Translate } from './translate';
