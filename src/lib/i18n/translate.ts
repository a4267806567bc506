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

/** Most messages have nothing that ICU would change, and a formatter is slow to make. */
const ICU_SYNTAX = /[{<']/;

/** It knows nothing of Svelte, so the command line words a problem as the page does. */
export function translator(messages: Messages, locale: string): Translator {
  const formats = new Map<string, string | IntlMessageFormat>();

  function find(key: string): string | undefined {
    let found: Messages[string] | undefined = messages;
    for (const part of key.split('.')) found = typeof found === 'object' ? found[part] : undefined;
    return typeof found === 'string' ? found : undefined;
  }

  function prepare(key: string): string | IntlMessageFormat {
    const message = find(key) ?? key;
    const format = ICU_SYNTAX.test(message) ? new IntlMessageFormat(message, locale) : message;
    formats.set(key, format);
    return format;
  }

  return {
    has: (key): key is MessageKey => find(key) !== undefined,
    translate(key, values) {
      const format = formats.get(key) ?? prepare(key);
      return typeof format === 'string' ? format : String(format.format({ ...values }));
    },
  };
}
