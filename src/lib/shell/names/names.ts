import * as v from 'valibot';
import { MAX_NAME_LENGTH, nameSchema } from '$lib/core/run';
import { t } from '$lib/i18n';
import { isolate } from '$lib/i18n/format';
import { setting } from '$lib/platform/settings.svelte';

export const lastName = setting('name', nameSchema, '');
export const nameAsked = setting('device.nameAsked', v.boolean(), false);

/** A character as the eye counts it: a flag, or a letter or emoji with all that is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]|\u200d.)*/gsu;
const MAX_CHARACTER_UNITS = 16;

/** Cuts a name to its greatest length. */
export function clipName(text: string): string {
  const characters = text.match(CHARACTER)?.slice(0, MAX_NAME_LENGTH) ?? [];
  return characters.map((character) => character.slice(0, MAX_CHARACTER_UNITS)).join('');
}

/** A name as every screen shows it. Links and old backups may hold longer ones than a field takes. */
export function shownName(name: string): string {
  const clipped = clipName(name.trim());
  return isolate(clipped === name.trim() ? clipped : `${clipped}…`) || t('run.anonymous');
}
