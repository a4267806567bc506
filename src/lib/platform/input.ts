import { MediaQuery } from 'svelte/reactivity';

export const touchScreen = new MediaQuery('pointer: coarse');

/** Keys pressed with Control, Command or Alt belong to the browser and the system. */
export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Whether an input method has taken the key. Safari shows it only by the code, for a word's last key. */
export function isComposing({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === 229;
}

/**
 * The Latin letter that a key stands for, in lower case, or else the key's name. A layout with
 * another alphabet, such as Cyrillic, has the letters where its keycaps print them: as on QWERTY.
 */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const isForeign = key === 'Process' || /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);
  return isForeign && /^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : key;
}
