import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';
import { translator, type MessageKey, type Messages, type Translate } from './translate';

const files = import.meta.glob<Messages>('./messages/*.json', { import: 'default' });

/** One for each message file, which is named by its language's tag. */
export const LANGUAGES: string[] = Object.keys(files).map((path) => path.split(/[/.]/)[3]);

export const languageChoice = setting('language', v.picklist(['auto', ...LANGUAGES]), 'auto');

const TRADITIONAL_CHINESE = /^zh-(hant|tw|hk|mo)\b/i;

let current = $state.raw({ language: 'en', locale: 'en', ...translator({}, 'en') });

/** The first in the browser's list that has a message file. */
export function browserLanguage(): string {
  const spoken = navigator.languages.map((tag) =>
    TRADITIONAL_CHINESE.test(tag) ? 'zh-Hant' : tag.toLowerCase().split('-')[0],
  );
  return spoken.find((language) => LANGUAGES.includes(language)) ?? 'en';
}

function wantedLanguage(): string {
  return languageChoice.value === 'auto' ? browserLanguage() : languageChoice.value;
}

/** Puts the player's language on screen. It reads the choice at once, so an effect can follow it. */
export async function loadLanguage(): Promise<void> {
  const language = wantedLanguage();
  const messages = await files[`./messages/${language}.json`]();
  if (language !== wantedLanguage() || (language === current.language && hasMessage('locale')))
    return;
  // A file that names no region takes the browser's, so that dates read as the player is used to.
  const regional = new RegExp(`^${messages.locale}(-[A-Z]{2}|-\\d{3})?$`);
  const locale = navigator.languages.find((tag) => regional.test(tag)) ?? String(messages.locale);
  current = { language, locale, ...translator(messages, locale) };
}

/** For the build, which knows no player's language. A blank keeps a line's height for the words to come. */
export function blankAllMessages(): void {
  current = { ...current, translate: () => '\u00a0' };
}

/** Reactive, as are all that follow. */
export function language(): string {
  return current.language;
}

/** The language as a tag for `lang` and `Intl`. */
export function locale(): string {
  return current.locale;
}

export const t: Translate = (key, values) => current.translate(key, values);

export function hasMessage(key: string): key is MessageKey {
  return current.has(key);
}

/** A language's name for itself, with the capital that it takes in a list. */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}
