import messages from '$lib/i18n/messages/en.json';
import { translator, type Translate } from '$lib/i18n/translate';

/** The command prints the very words that the app shows. */
export const english: Translate = translator(messages, 'en').translate;
