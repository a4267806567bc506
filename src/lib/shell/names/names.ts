import { MAX_NAME_LENGTH, nameSchema } from '$lib/core/run';
import { t } from '$lib/i18n';
import { setting } from '$lib/platform/settings.svelte';

export const lastName = setting('name', nameSchema, '');

/** Cuts a name to its greatest length, counting characters as the eye does: an emoji is one. */
export function clipName(text: string): string {
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return characters
    .slice(0, MAX_NAME_LENGTH)
    .map((character) => character.slice(0, 16))
    .join('');
}

export function shownName(name: string): string {
  return name.trim() || t('run.anonymous');
}
