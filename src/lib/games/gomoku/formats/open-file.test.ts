import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { noSharedData, sharedPath } from '../../../../../tests/shared-data';
import { gameAfter } from '../rules/game';
import { pointName } from '../rules/notation';
import { open } from '../testing/files';
import { countMoves, mainLine } from '../tree/tree';
import { makeSgf } from './sgf';

const bytes = (text: string) => Buffer.from(text, 'latin1');

describe('encodings', () => {
  test('no last byte of a name swallows the move after it', () => {
    for (let byte = 0x80; byte <= 0xff; byte++) {
      const name = `Andr${String.fromCharCode(byte)}`;
      for (const text of [
        `(;PB[${name}];B[hh];W[hi])`,
        `(;PB[${name}]\r\nB[hh];W[hi])`,
        `[Black ${name}]\nh8 {${name}}\nh7`,
        `h8 {${name}} h7 {ok}`,
      ])
        expect(open(bytes(text)).moves, text).toBe('h8 h7');
    }
  });

  test.each(['1.\xA0h8\xA0h7 1\x960', 'h8\x96h7 1-0', 'h8 h7\r\n1\x960\r\n'])(
    'nor do the spaces and dashes of Windows in %j',
    (text) => {
      expect(open(bytes(text))).toMatchObject({ moves: 'h8 h7', result: { winner: 'black' } });
    },
  );

  test.each([
    ['Andr\xE9', 'André'],
    ['\xD0\xA1\xC3\xF7', '小明'],
    // In GBK, these two characters end in the bytes of a bracket and a backslash.
    ['\xD0\xA1\x95\x5D\x95\x5C', '小昡昞'],
  ])('%j is %s', (written, black) => {
    expect(open(bytes(`(;PB[${written}];B[hh])`))).toMatchObject({ names: { black }, moves: 'h8' });
  });
});

test.each([
  ['a', 'PK\x03\x04(;B[hh])', 'ZIP format, which Recess does not read. Unpack it first.'],
  ['a', '\x89PNG\r\n\x1A\n', 'PNG'],
  ['a', '<!DOCTYPE html><p>h8</p>', 'HTML'],
  ['a', '<?xml version="1.0"?><game/>', 'XML'],
  ['a', '[White "a"]\n1. e4 e5 2. Nf3 Nc6', 'Chess PGN'],
  ['game.POS', '\x03\x70\x61\x80', 'Renju POS'],
  ['a', '\x03\x70\x61\x80', 'not a text file'],
])('%s, which holds %j, is refused by name', (name, content, message) => {
  expect(() => open(bytes(content), 0, name)).toThrow(message);
});

describe.skipIf(noSharedData)('the test data', () => {
  const read = (name: string, index = 0) => open(readFileSync(sharedPath(`gomoku/${name}`)), index);
  const zjrenju = 'h8 h9 h6 i10 i6 i9 g9 g8 j11 i7 i8';
  const boWins = {
    moves: 'h8 a1 i8 a3 j8 a5 k8 a7 l8',
    names: { black: 'bo' },
    result: { winner: 'black' },
  };
  const annWins = { count: 2, names: { black: 'ann' }, result: { winner: 'black' } };

  test.each([
    ['files/two-games.sgf', 0, { moves: 'h8 i9 i7 g9 j7 g8 j9 g7 g10 j8 k7 l7 k6 k8 j6 i8' }],
    ['files/two-games.sgf', 1, { moves: zjrenju }],
    ['files/zjrenju.sgf', 0, { moves: zjrenju }],
    ['files/gbk-marked-utf8.sgf', 0, { moves: 'h8 i8 g7', root: { marks: { 112: '天元' } } }],
    ['files/gowrite-19.sgf', 0, { size: 19, moves: 'j10 j11 j12' }],
    [
      'files/small-tree.lib',
      0,
      { moves: expect.stringMatching(/^h8 h9 j8 g8 j9 i10 j11 j10 h10 /), notes: [] },
    ],
    ['cases/playok-takes-black.txt', 0, boWins],
    ['cases/playok-five-stone-swap.txt', 0, boWins],
    ['cases/playok-two-games.txt', 0, annWins],
    ['cases/playok-two-games.txt', 1, annWins],
    ['cases/playok-link.txt', 0, { moves: 'h8 h9 i7 g9' }],
    [
      'cases/resigned.sgf',
      0,
      { names: { white: 'Bo' }, result: { winner: 'white', by: 'resigned' } },
    ],
    ['cases/latin-1.sgf', 0, { moves: 'h8 h7 i7', names: { black: 'André' } }],
    ['cases/unknown-property.sgf', 0, { moves: 'h8 h9 h10' }],
    [
      'cases/second-player-starts.psq',
      0,
      { names: { black: 'beta' }, result: { winner: 'black' } },
    ],
    [
      'cases/one-game.rif',
      0,
      {
        moves: 'h8 h9 i7 g9',
        rule: 'renju',
        names: { black: 'Ann Lee', white: 'Bo Chen' },
        result: { winner: 'white' },
      },
    ],
    ['cases/three-moves.lib', 0, { moves: 'h8 h9 i7' }],
  ])('%s, game %i', (name, index, expected) => {
    const game = read(name, index);
    expect(game).toMatchObject(expected);
    expect(open(makeSgf(game.tree)).tree).toEqual(game.tree);
  });

  test('an export keeps a resignation', () => {
    expect(makeSgf(read('cases/resigned.sgf').tree)).toContain('RE[W+R]');
  });

  test('gomocup.psq', () => {
    const { size, moves, tree } = read('files/gomocup.psq');
    const { winner, lines } = gameAfter(mainLine(tree)).ending;
    expect([size, winner]).toEqual([20, 'white']);
    expect(moves).toMatch(/^j11( \w+){14} o9$/);
    expect(lines[0].map((point) => pointName(20, point)).join()).toBe('k9,l9,m9,n9,o9');
  });

  test('yamaguchi-tree.sgf', () => {
    const { root, moves, tree } = read('files/yamaguchi-tree.sgf');
    expect([countMoves(root), moves]).toEqual([15538, 'd12']);
    expect(open(makeSgf(tree)).tree).toEqual(tree);
  });
});
