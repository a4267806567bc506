import { IntlMessageFormat } from 'intl-messageformat';
import type english from './messages/en.json';

/** One file of `messages/`: ICU messages in nested groups. */
export interface Messages {
  [key: string]: string | Messages;
}

type Paths<Group> = {
  [Key in keyof Group & string]: Group[Key] extends string ? Key : `${Key}.${Paths<Group[Key]>}`;
}[keyof Group & string];

/** The path of a message, such as `run.pause`. The English file says which there are. */
export type MessageKey = Paths<typeof english>;

/** `values` fills the message's placeholders. */
export type Translate = (key: MessageKey, values?: object) => string;

export interface Translator {
  translate: Translate;
  /** For a key that is made from data, such as a maze's title. */
  has(key: string): key is MessageKey;
}

export function flatten(messages: Messages, prefix = ''): [key: string, message: string][] {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

/** It knows nothing of Svelte, so the command line words a problem as the page does. */
export function translator(messages: Messages, locale: string): Translator {
  const sources = new Map(flatten(messages));
  const formats = new Map<string, IntlMessageFormat>();
  return {
    has: (key): key is MessageKey => sources.has(key),
    translate(key, values) {
      const format = formats.get(key) ?? new IntlMessageFormat(sources.get(key) ?? key, locale);
      formats.set(key, format);
      return String(format.format({ ...values }));
    },
  };
}
