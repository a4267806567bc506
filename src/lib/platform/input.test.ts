import { expect, test } from 'vitest';
import { keyOf } from './input';

test.each([
  ['QWERTY', 'P', 'KeyP', 'p'],
  ['Dvorak', 'p', 'KeyR', 'p'],
  ['AZERTY, where M’s place has a comma', ',', 'KeyM', ','],
  ['Cyrillic', 'з', 'KeyP', 'p'],
  ['Greek', 'η', 'KeyH', 'h'],
  ['a Chinese input method', 'Process', 'KeyU', 'u'],
  ['any layout', 'Escape', 'Escape', 'Escape'],
])('on %s, %s at %s is %s', (_, key, code, meant) => expect(keyOf({ key, code })).toBe(meant));
