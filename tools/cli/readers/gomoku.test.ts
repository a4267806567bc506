import { expect, test } from 'vitest';
import { reader } from './gomoku';

const read = (text: string, rule?: string) =>
  reader.read({ name: 'game.txt', bytes: Buffer.from(text) }, { rule });

test('a game gives its size and moves, and its winner once it has one', async () => {
  expect(await read('H8,H7')).toMatchObject({
    value: { size: 15, moves: ['h8', 'h7'], toMove: 'black' },
  });
  expect(await read('a1 a2 b1 b2 c1 c2 d1 d2 e1')).toMatchObject({
    value: { winner: 'black', line: ['a1', 'b1', 'c1', 'd1', 'e1'] },
  });
});

test.each([
  ['(;RE[W+R];B[hh])', { winner: 'white', by: 'resigned', toMove: 'white' }],
  ['(;RE[B+Time];B[hh])', { winner: 'black', by: 'time' }],
  ['[Rule renju] f8 a1 g8 a3 h6 a5 h7 a7 h8', { winner: 'white', by: 'foul' }],
])('%s has a winner without five in a row', async (text, value) => {
  expect(await read(text)).toMatchObject({ value });
});

test("Renju adds Black's forbidden points, whoever is to move", async () => {
  const moves = 'f8 a1 g8 a3 h6 a5 h7';
  expect(await read(moves, 'renju')).toMatchObject({ value: { forbidden: ['h8'] } });
  expect(await read(moves)).not.toHaveProperty('value.forbidden');
});

test('a file of several games lists each, or its fault', async () => {
  expect(await read('(;B[hh])(;B[aa];W[aa])')).toMatchObject({
    value: {
      moves: ['h8'],
      games: [{ moves: ['h8'] }, { problem: 'In this game, move 2, a15, is already taken.' }],
    },
  });
});

test("a bad file gives the page's message, and an unknown rule set lists the known ones", async () => {
  expect(await read('h8 h8')).toMatchObject({
    problem: { message: 'In this game, move 2, h8, is already taken.' },
  });
  expect(await read('h8', 'caro')).toMatchObject({
    problem: { message: expect.stringContaining('freestyle, standard, renju') },
  });
});
