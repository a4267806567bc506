import { expect, test } from 'vitest';
import { commandFor, DEFAULT_KEYMAP, keyName } from './keymap';
import { isReserved, rebind } from './rebind';

test('a key that is given a new job loses its old one', () => {
  const keymap = rebind(DEFAULT_KEYMAP, 'drop', 0, 'ArrowUp');
  expect([keymap.drop, keymap.turnRight]).toEqual([['ArrowUp'], ['KeyX']]);
  expect(commandFor(keymap, 'Space')).toBeUndefined();
});

test('a command takes a second key, never the same one twice, and can be cleared', () => {
  expect(rebind(DEFAULT_KEYMAP, 'hold', 1, 'ShiftLeft').hold).toEqual(['KeyC', 'ShiftLeft']);
  expect(rebind(DEFAULT_KEYMAP, 'hold', 1, 'KeyC').hold).toEqual(['KeyC']);
  expect(rebind(DEFAULT_KEYMAP, 'turnRight', 0, null).turnRight).toEqual(['KeyX']);
});

test('the keys that every game shares cannot be taken', () => {
  expect(['KeyP', 'KeyM', 'Tab', 'F5', 'KeyF', 'Period'].filter(isReserved)).toHaveLength(4);
});

test('keys are named as on their caps', () => {
  expect(['KeyZ', 'Digit1', 'ArrowUp', 'ShiftLeft', 'Numpad4'].map(keyName)).toEqual([
    'Z',
    '1',
    '↑',
    'Shift Left',
    'Numpad 4',
  ]);
});
