import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';

export type Language = 'en' | 'zh';

export const languageChoice = setting('language', v.picklist(['auto', 'en', 'zh']), 'auto');

let browsersLanguage: Language | undefined;

function askBrowser(): Language {
  const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return preferred?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

/** Reactive. */
export function language(): Language {
  const choice = languageChoice.value;
  return choice === 'auto' ? (browsersLanguage ??= askBrowser()) : choice;
}

/** The language as a tag for `lang` and `Intl`. */
export function locale(): string {
  if (language() === 'zh') return 'zh-CN';
  return navigator.languages.find((tag) => /^en(-[A-Z]{2})?$/.test(tag)) ?? 'en';
}

/**
 * Words in both languages; reading a property gives, reactively, the player's. A word that the
 * Chinese lacks fails the type check.
 */
export function catalogue<Words extends object>(en: Words, zh: NoInfer<Words>): Words {
  return new Proxy(en, { get: (_, key) => Reflect.get(language() === 'zh' ? zh : en, key) });
}
