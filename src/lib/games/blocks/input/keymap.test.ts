import { expect, test } from 'vitest';
import { commandAt, commandFor, DEFAULT_KEYMAP, isReserved, keyName, rebind } from './keymap';

/** Keys written as `code:key`. */
const keys = (text: string) =>
  text
    .split(' ')
    .map((pair) => pair.split(':'))
    .map(([code, key]) => ({ code, key }));
const commands = (text: string) => keys(text).map((key) => commandFor(DEFAULT_KEYMAP, key));

test('a key that is given a new job loses its old one', () => {
  const keymap = rebind(DEFAULT_KEYMAP, 'drop', 0, 'ArrowUp');
  expect([keymap.drop, keymap.turnRight]).toEqual([['ArrowUp'], ['KeyX']]);
  expect(commandAt(keymap, 'Space')).toBeUndefined();
});

test('a command takes a second key, never the same one twice, and can be cleared', () => {
  expect(rebind(DEFAULT_KEYMAP, 'hold', 1, 'ShiftLeft').hold).toEqual(['KeyC', 'ShiftLeft']);
  expect(rebind(DEFAULT_KEYMAP, 'hold', 1, 'KeyC').hold).toEqual(['KeyC']);
  expect(rebind(DEFAULT_KEYMAP, 'turnRight', 0, null).turnRight).toEqual(['KeyX']);
});

test.each([
  ['QWERTY', 'KeyX:x KeyZ:z KeyA:a KeyC:c KeyR:r', 'KeyP:p KeyM:M'],
  ['Dvorak', 'KeyB:x Slash:z KeyA:a KeyI:c KeyO:r', 'KeyR:p KeyM:m'],
  ['AZERTY', 'KeyX:x KeyW:z KeyQ:a KeyC:c KeyR:r', 'KeyP:p Semicolon:m'],
  ['Cyrillic', 'KeyX:ч KeyZ:я KeyA:ф KeyC:с KeyR:к', 'KeyP:з KeyM:ь'],
])('on %s, X, Z, A, C and R have their commands, and P and M none', (_, letters, shared) => {
  expect(commands(letters)).toEqual(['turnRight', 'turnLeft', 'turnHalf', 'hold', 'restart']);
  expect(commands(shared)).toEqual([undefined, undefined]);
  expect(keys(shared).map(isReserved)).toEqual([true, true]);
});

test('a key’s place comes before its letter', () => {
  expect(commands('KeyZ:w KeyC:j KeyX:c')).toEqual(['turnLeft', 'hold', 'turnRight']);
});

test('the system’s keys cannot be taken, and another letter at P’s or M’s place can', () => {
  expect(keys('Tab:Tab F5:F5 AltLeft:Alt').map(isReserved)).toEqual([true, true, true]);
  expect(keys('KeyP:l KeyM:, KeyF:f').map(isReserved)).toEqual([false, false, false]);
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
