import { catalogue } from '$lib/i18n/language.svelte';
import { chinese, english } from '$lib/records/backup/messages';

export const messages = catalogue(english, chinese);
