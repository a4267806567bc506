import { expect, test } from 'vitest';
import { open } from '../testing/files';

const record = (moves: string, result = '0-1', type = '61,15') =>
  `[Event "?"]\n[Site "PlayOK"]\n[Black "ann"]\n[White "bo"]\n[Result "${result}"]\n[GameType "${type}"]\n\n${moves} ${result}\n\n`;

test.each([
  ['1. h8 a1 2. i8 white 3. -- a3 4. j8', 'h8 a1 i8 a3 j8', 'ann'],
  ['1. h8 a1 2. i8 black 3. a3 j8', 'h8 a1 i8 a3 j8', 'bo'],
  ['1. h8 a1 2. i8 a3 3. j8 -- 4. white -- 5. a5', 'h8 a1 i8 a3 j8 a5', 'bo'],
  ['1. h8 a1 2. i8 a3 3. j8 -- 4. black a5', 'h8 a1 i8 a3 j8 a5', 'ann'],
  ['1. h8 a1 2. i8 black', 'h8 a1 i8', 'bo'],
  ['1. h8 a1 2. i8 black {sharp} 3. a3', 'h8 a1 i8 a3', 'bo'],
  ['1. h8 a1 2. i8 a3', 'h8 a1 i8 a3', 'ann'],
])('%s is %s, and %s has Black', (written, moves, black) => {
  const game = open(record(written));
  expect(game).toMatchObject({ moves, rule: 'standard', event: '', names: { black } });
  expect(game.names[game.result.winner]).toBe('bo');
});

test('the choice of a colour shows whose record it is, even as the last move', () => {
  const game = open('[Black "ann"]\n[White "bo"]\n1. h8 a1 2. i8 black 0-1');
  expect(game).toMatchObject({ names: { black: 'bo' }, result: { winner: 'black' } });
});

test('several links are several games, and a word processor’s quotes read', () => {
  expect(open('playok.com/p/?g=gm+h8\nplayok.com/p/?g=gm+i8', 1).moves).toBe('i8');
  expect(open(record('1. h8').replaceAll('"', '”')).names.black).toBe('ann');
});

test('an archive is its games, and one of another kind does not shut them out', () => {
  const text = `My games\n${record('1. h8 h9', '1/2-1/2')}${record('1. e4 e5', '1-0', '40')}${record('1. c3')}`;
  expect(open(text)).toMatchObject({ count: 3, result: { winner: null } });
  expect(() => open(text, 1)).toThrow('another game');
  expect(open(text, 2).moves).toBe('c3');
});

test.each([
  'https://www.playok.com/p/?g=gm+h8h9i7g9#4',
  'Look: playok.com/p/?g=gm%2Bh8h9i7g9',
  '1. h8 h9 2. i7 black 3. g9',
])('%s opens', (text) => {
  expect(open(text).moves).toBe('h8 h9 i7 g9');
});

test.each([
  ['https://www.playok.com/p/?g=gm148862421#38', 'holds no moves'],
  [record('1. h8 a1 3. i8'), 'A move is missing before “3.” on line 8'],
  [record('1. h8 oops'), '“oops” on line 8'],
])('%j is refused', (text, message) => {
  expect(() => open(text)).toThrow(message);
});
