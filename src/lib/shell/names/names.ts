import * as v from 'valibot';
import { nameSchema } from '$lib/core/run';
import { t } from '$lib/i18n';
import { shownText } from '$lib/i18n/player-text';
import { setting } from '$lib/platform/settings.svelte';

export const lastName = setting('name', nameSchema, '');
export const nameAsked = setting('device.nameAsked', v.boolean(), false);

/** A name as every screen shows it. Links and old backups may hold longer ones than a field takes. */
export function shownName(name: string): string {
  return shownText(name) || t('run.anonymous');
}
