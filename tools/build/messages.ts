import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import type { Messages } from '../../src/lib/i18n/translate.ts';

/** A translation, with English wherever it has no message. */
export function filledIn(english: Messages, translation: Messages): Messages {
  const entries = Object.entries(english).map(([key, value]): [string, string | Messages] => {
    const own = translation[key];
    if (typeof value === 'string') return [key, own ?? value];
    return [key, filledIn(value, typeof own === 'object' ? own : {})];
  });
  return Object.fromEntries(entries);
}

/** Fills each message file's gaps as it is bundled, so that a page loads one language alone. */
export const englishFallback: Plugin = {
  name: 'english-fallback',
  enforce: 'pre',
  transform: {
    filter: { id: /i18n\/messages\/[\w-]+\.json$/ },
    handler(text, id) {
      const english = readFileSync(join(dirname(id), 'en.json'), 'utf8');
      const messages = filledIn(JSON.parse(english) as Messages, JSON.parse(text) as Messages);
      return { code: JSON.stringify(messages), map: null };
    },
  },
};
