import { catalogue } from '$lib/platform/language';
import { chinese, english } from '$lib/records/backup/messages';

export const messages = catalogue(english, chinese);
