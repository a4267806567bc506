import { describe, expect, test, vi } from 'vitest';
import { english } from '../../../../../tests/languages';
import type { RuleSet } from '../rules/lines';
import { open } from '../testing/files';
import { points } from '../testing/positions';
import { judgeStrictly, judgeUnderBestRule } from './judge';
import { openText } from './open';
import { explainFileProblem } from './problems';

function complaint(text: string, rule?: RuleSet) {
  const file = openText(text, rule && ((draft) => judgeStrictly(draft, rule)));
  return file.ok ? 'opened' : explainFileProblem(english, file.problem);
}

describe('move lists', () => {
  test.each([
    'h8h7i10',
    'H8,H7,I10',
    'h8_h7_i10',
    '1. H8 H7 2. I10',
    '1.h8 2.h7 3.i10 1-0',
    '1 h8\n2 h7\n3 i10',
    'h8\r\nh7\r\n\r\ni10\r\n',
    'h8，h7、i10。',
    'Ｈ８　Ｈ７　Ｉ１０',
    'h8-h7 → i10',
    '["h8", "h7", "i10"]',
    '第1手：黑H8 第2手：白H7 第3手：黑I10',
    '# from the club\n1) Black h8 White h7\n2) i10',
    '1. h8 h7 3. i10',
    '1. h8 1... h7 2. i10',
    '(1) h8 (2) h7 (3) i10',
    '(h8, h7, i10)',
    '```text\nh8 h7 i10\n```',
    'Black – White: h8 h7 i10',
    '白胜\nh8 h7 i10',
    '{"moves": ["h8", "h7", "i10"]}',
    '1(h8) 2(h7) 3(i10)',
    '●h8 ○h7 ●i10',
    'B:h8 W:h7 B:i10',
    'Black: h8\nWhite: h7\nBlack: i10',
    'h8 h7 {better is g9} i10 (a slip) swap',
    'h8 h7 i10 1:0',
    'h8 h7 i10 ½-½ # a short one',
    'h8 h7 i10 0.5-0.5',
    'h8 h7 i10 White resigns 1-0',
    'h8 h7 i10 B+R',
    'h8 h7 i10，白方认输，黑胜。',
    'https://example.org/board?size=15&moves=h8h7i10',
    'Н8 н7 i10',
    '\uFEFFh8\u200Bh7\u00A0i10\u001A',
  ])('%j', (text) => {
    expect(open(text)).toMatchObject({
      size: 15,
      rule: 'freestyle',
      first: 'black',
      moves: 'h8 h7 i10',
    });
  });

  test('moves in brackets are a variation, not part of the game', () => {
    const game = open('1. h8 h7 (1... g9 (g7) 2. g8) 2. i10');
    expect(game).toMatchObject({ moves: 'h8 h7 i10', notes: ['asides'] });
  });

  test.each([
    '[Black "Ann Li"]\n[White "小明"]\n[Result "1-0"]\n\n1. h8 h7',
    'Black: Ann Li\r\nWhite: 小明\r\nh8 h7',
    '黑方：Ann Li\n白方：小明\nh8 h7',
  ])('the players are named in %j', (text) => {
    expect(open(text)).toMatchObject({ names: { black: 'Ann Li', white: '小明' }, moves: 'h8 h7' });
  });

  test.each([
    ['Black: Player 1\nWhite: Bo\nh8 h7', 'Player 1', 'Bo'],
    ['Black: Ann, White: Bo Chen\nDate: 2026-01-02\nh8 h7', 'Ann', 'Bo Chen'],
    ['Black: P1\nWhite: P2\nh8 h7', 'P1', 'P2'],
    ['Black: user42\nWhite: ab12\nh8 h7', 'user42', 'ab12'],
    ['[Black "R2 (;D2"] [White "a \\"b\\""] h8 h7', 'R2 (;D2', 'a "b"'],
  ])('so they are in %j', (text, black, white) => {
    expect(open(text)).toMatchObject({ names: { black, white }, moves: 'h8 h7' });
  });

  test.each([
    ['1–0', { winner: 'black' }],
    ['0 - 1', { winner: 'white' }],
    ['½-½', { winner: null }],
    ['White resigns 1-0', { winner: 'black', by: 'resigned' }],
    ['Black wins on time', { winner: 'black', by: 'time' }],
    ['W+Resign', { winner: 'white', by: 'resigned' }],
    ['，白方认输，黑胜。', { winner: 'black', by: 'resigned' }],
    ['\nResult: 0-1', { winner: 'white' }],
    ['', null],
  ])('the result %j', (words, result) => {
    const game = open(`h8 h7 ${words}`);
    expect([game.moves, game.result]).toEqual(['h8 h7', result]);
  });

  test.each([
    'Club evening, round 2',
    'Game 1\n2026-01-02\n',
    '周五对局',
    'Opening D4',
    'U18 Cup',
    'From playok.com/p/?g=gm148862421',
  ])('the title %j is noted', (title) => {
    for (const moves of ['1. h8 h7', 'h8 h7'])
      expect(open(`${title}\n${moves}`)).toMatchObject({ moves: 'h8 h7', notes: ['title'] });
  });

  test('the names of a table’s columns are no title', () => {
    const game = open('sep=;\nCup\nMove;Black;White\n1;h8;h7\n;;\n2;i10;');
    expect(game).toMatchObject({ event: 'Cup', moves: 'h8 h7 i10' });
  });

  test.each([
    ['h8 p1', 19],
    ['h8 h16', 19],
    ['t20', 20],
  ])('%s opens on %i lines', (moves, size) => {
    expect(open(moves)).toMatchObject({ size, moves, notes: ['sizeAssumed'] });
  });

  test('a repeated tag starts another game, even where the first has no result', () => {
    const text = '[Black "a"]\nh8 h9\n\n[White "c"]\n[Black "b"]\ni8 i9 oops';
    expect(open(text)).toMatchObject({ count: 2, moves: 'h8 h9', names: { white: '' } });
    expect(() => open(text, 1)).toThrow('“oops” on line 6');
  });

  test.each([
    'Black: Ann\nWhite: Bo\nh8 h9\n\nBlack: Cy\nWhite: Di\nc3 c4',
    'Black: Ann, White: Bo\nh8 h9\nResult: 1-0\nBlack: Cy, White: Di\nc3 c4\nResult: 0-1',
    'Game 1\nBlack: Ann\nh8 h9\nGame 2\nBlack: Cy\nc3 c4',
    '黑方：Ann\nh8 h9\n黑方：Cy\nc3 c4',
  ])('so does a repeated heading in %j', (text) => {
    expect(open(text)).toMatchObject({ count: 2, moves: 'h8 h9', names: { black: 'Ann' } });
    expect(open(text, 1)).toMatchObject({ moves: 'c3 c4', names: { black: 'Cy' } });
    expect(openText(text).value.search('cy')).toEqual([1]);
  });

  test('a game that goes on after six in a row is taken as standard, and says so', () => {
    const game = open('a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1 k15');
    expect(game).toMatchObject({ rule: 'standard', notes: ['ruleAssumed'] });
  });
});

describe('SGF', () => {
  test.each([
    ['GM[11] and no size', '(;GM[11];B[hh];W[hg])'],
    ['a move in the root', '(;B[hh]GM[4]SZ[15:15];W[hg])'],
    ['escaped brackets', '(;C[a \\] (;B[aa\\]) \\\\];B[hh];W[hg])'],
    ['text around it', 'From: Li\n(;B[hh];W[hg])\nBye :)'],
    ['spelled-out names', '(;GaMe[4]SiZe[15];Black[hh];White[hg])'],
    ['passes at the end', '(;B[hh];W[hg];B[];W[tt])'],
    ['no brackets, as when moves are copied out', ';B[hh];W[hg]'],
    ['a property that is not SGF', '(;5A[gg]X-1[];B[hh];W[hg])'],
    ['a spelled-out property that is no move', '(;B[hh];W[hg]Best[aa])'],
    ['a bracket that was not escaped', '(;C[a [b] c];B[hh];W[hg])'],
    ['a name that ends in a backslash', '(;PB[é\\];B[hh];W[hg])'],
    ['tags above it', '[Event "x"]\n(;B[hh];W[hg])'],
    ['other formats in a comment', '(;C[\n<database>\nPiskvorky 20x20, 7:7];B[hh];W[hg])'],
    ['no first semicolon', '(GM[4];B [hh] ;W[hg])'],
  ])('with %s', (_, text) => {
    expect(open(text)).toMatchObject({ size: 15, moves: 'h8 h9', notes: [] });
  });

  test('variations, comments and marks are kept', () => {
    const { drawn, root } = open(
      '(;C[A\\\nB];B[hh]LB[hg:a:b]TR[aa:ba](;W[hg];C[good])(;W[ig];B[ii]))',
    );
    const [h9, a15, b15] = points('h9 a15 b15');
    expect(drawn).toBe('h8 (h9) (i9 i7)');
    expect(root).toMatchObject({
      comment: 'AB',
      children: [
        { marks: { [h9]: 'a:b', [a15]: '△', [b15]: '△' }, children: [{ comment: 'good' }, {}] },
      ],
    });
  });

  test.each([
    ['(;B[hh];W[];B[hg])', 'h8 pass h9', []],
    ['(;B[hh](;)(;W[hg]))', 'h8 () (h9)', []],
    ['(;B[hh](;W[hg])(;B[ii]))', 'h8 (h9) (pass i7)', []],
    ['(;B[hh](;W[hg])(;W[ii];B[hh];W[aa]))', 'h8 (h9) (i7)', ['variationsCut']],
    ['(;B[hh](;W[hg])(;AW[aa];B[ii]))', 'h8 h9', ['variationsCut']],
    ['(;(;AB[aa];W[hh])(;B[ii]))', 'h8', ['variationsCut']],
  ])('%s is %s', (text, drawn, notes) => {
    expect(open(text)).toMatchObject({ drawn, notes });
  });

  test('a closing six that the record calls a loss was a foul', () => {
    const stones = 'aa ao ba co ca eo ea go fa io da'.split(' ');
    const text = `(;RE[W+]${stones.map((place, index) => `;${'BW'[index % 2]}[${place}]`).join('')})`;
    expect(open(text)).toMatchObject({ rule: 'renju', result: { winner: 'white', by: 'foul' } });
  });

  test('set-up stones, rectangles among them', () => {
    const game = open('(;AB[aa:bb][hh]AW[oo];AE[ab];W[cc])');
    expect(game).toMatchObject({
      black: 'a15 b15 b14 h8',
      white: 'o1',
      first: 'white',
      moves: 'c13',
    });
  });

  test('stones beyond 15 lines with no size mean a larger board', () => {
    expect(open('(;B[pp])')).toMatchObject({ size: 19, moves: 'p4', notes: ['sizeAssumed'] });
  });

  test('tt is a corner of the 20×20 board, and no pass', () => {
    expect(open('(;SZ[20];B[tt])').moves).toBe('t1');
  });

  test('one bad game does not shut out the others', () => {
    const file = openText('(;B[hh];W[hh])(;B[aa])');
    expect(file).toMatchObject({ value: { count: 2, first: { index: 1 } } });
  });

  test('nor does one that is garbled or cut short', () => {
    const text = '(;C[a [b] c; d];B[aa])\n(;B[hh])\n(;B[hh];W[i';
    expect(() => open(text, 0)).toThrow('“c” on line 1');
    expect(open(text, 1).moves).toBe('h8');
    expect(() => open(text, 2)).toThrow('“[” on line 3 is never closed');
  });

  test('of thousands of bad games, only the first hundred are tried', () => {
    const judge = vi.fn(judgeUnderBestRule);
    expect(openText('(;B[hh];W[hh])'.repeat(5000), judge).ok).toBe(false);
    expect(judge).toHaveBeenCalledTimes(100);
  });

  test.each([
    ['Soosyrv-8', 'renju'],
    ['Tarannikov', 'renju'],
    ['連珠', 'renju'],
    ['4', 'renju'],
    ['1', 'standard'],
    ['Japanese', 'freestyle'],
  ])('RU[%s] is %s', (word, rule) => {
    expect(open(`(;RU[${word}];B[hh])`).rule).toBe(rule);
  });

  test('half a million nested variations do not overflow the stack', () => {
    const text = `(;B[hh]${'(;'.repeat(500_000)}W[hg]${')'.repeat(500_000)}(;W[aa]))`;
    expect(open(text)).toMatchObject({ drawn: 'h8 (h9) (a15)' });
  });
});

test("a PSQ file's league names its rules, and an engine's name does not", () => {
  const text = 'Piskvorky 15x15, 11:11, 0\n8,8,0\n8,7,15\nrenjusolver.exe\nb.zip\n-1\n';
  expect(open(text)).toMatchObject({
    rule: 'freestyle',
    moves: 'h8 h9',
    names: { black: 'renjusolver', white: 'b' },
  });
  expect(open(`${text}1,Renju`).rule).toBe('renju');
});

test.each([
  [' \n', 'is empty'],
  ['\u0001\u0002\0\0', 'not a text file'],
  ['h8 h7 h8', 'move 3, h8, is already taken'],
  ['[Size 15]\nh8 p1', 'move 2, p1, is off the 15×15 board'],
  ['(;PB[x;B[hh];W[hg])', '“[” on line 1 is never closed'],
  ['Result: 1-0 h8 h9\ni7', '“Result:” on line 1'],
  ['Black: hh8\nWhite: h9', '“hh8” on line 1'],
  ['Opening g7 g8\nh8 h9', '“Opening” on line 1'],
  ['g7 centre\nh8', '“centre” on line 1'],
  ['Date: 1 May\nBlack: Ann\nh8\nBlack: Cy\nc3', '“Cy” on line 4'],
  ['hh8\nh9', '“hh8” on line 1'],
  ['My game: h8\nh9', '“My” on line 1'],
  ['h8 h21', 'move 2, h21, is off the 15×15 board'],
  ['h8\nhh7', '“hh7” on line 2'],
  ['h8 88 i9', '“88” on line 1'],
  ['1. h8\n2. i9\n4. i7', 'A move is missing before “4.” on line 3'],
  ['黑h8 黑i9', 'move 2, i9, is out of turn'],
  ['h8 i9 1-0\ng7 g8', '“g7” on line 2'],
  ['h8 i9\n(g9 i7', '“(” on line 2 is never closed'],
  ['h8'.repeat(100_000), 'move 2, h8, is already taken'],
  ['h8 i', '“i” on line 1'],
  ['a1 a2 b1 b2 c1 c2 d1 d2 e1 e2', 'move 10, e2, comes after the game is over'],
  ['[BlackStones h8]\n[WhiteStones h8]\na1', 'Two set-up stones are on h8'],
  ['(;B[hh];B[hg])', 'move 2, h9, is out of turn'],
  ['(;SZ[15];B[pp])', 'move 1, B[pp], is off the 15×15 board'],
  ['(;B[hh]\n;W[h', '“[” on line 2 is never closed'],
  ['(;B[hh](;W[hg])', '“(” on line 1 is never closed'],
  ['(;B[hh]);W[hg])', '“;W[hg]” on line 1'],
  ['(;B[hh];[hg])', '“[hg]” on line 1'],
  ['(;)'.repeat(50_001), 'more than 50000 games'],
  ['(;GM[3])', 'another game'],
  ['(;SZ[15:19])', 'size “15:19”'],
  ['(;SZ[999999999])', 'size “999999999”'],
  ['(;SZ[15]AB[zz])', 'AB[zz] is not on the board'],
  ['(;AB[hh]AW[hh])', 'Two set-up stones are on h8'],
  [`(;AB${'[aa:oo]'.repeat(99)})`, 'more stones'],
  ['(;B[hh];AW[aa])', 'after move 1'],
  ['Piskvorky 20x20, 7:7, 0\n1,1,0\n21,1,0', 'move 2, 21,1, is off the 20×20 board'],
  ['Piskvorky 20x20, 7:7, 0\n1,1,0\noops\n2,2,0', '“oops” on line 3'],
  ['Piskvorky 20x20, 7:7, 0\n1,1,0\n2,', '“2,” on line 3'],
])('the message for bad file %# names its cause and place', (text, message) => {
  expect(complaint(text)).toContain(message);
});

test('text over 5 MB is refused', () => {
  expect(complaint('h8'.repeat(3_000_000))).toContain('over 5 MB');
});

test('a forbidden move is refused where the player asked for Renju', () => {
  const moves = 'f8 a1 g8 a3 h6 a5 h7 a7 h8';
  expect(complaint(moves, 'renju')).toContain(
    'move 9, h8, is forbidden in Renju: it makes two open threes',
  );
});

test('a Renju game that Black lost by a foul stays Renju; one that went on after it was not', () => {
  const moves = 'f8 a1 g8 a3 h6 a5 h7 a7';
  expect(open(`[Rule renju]\n${moves} h8`)).toMatchObject({
    rule: 'renju',
    moves: `${moves} h8`,
    result: { winner: 'white', by: 'foul' },
    notes: ['lostByFoul'],
  });
  expect(open(`[Rule renju]\n${moves} h8 a9`)).toMatchObject({
    rule: 'freestyle',
    notes: ['ruleAssumed'],
  });
});

test('a search finds games by every word of it, whatever the case or accents', () => {
  const { search } = openText('(;PB[André]PW[Bo];B[hh])(;PB[Bo]EV[Spring Cup];B[hh])').value;
  expect(['', 'bo', 'ANDRE', 'cup bo', 'cup andré'].map(search)).toEqual([
    [0, 1],
    [0, 1],
    [0],
    [1],
    [],
  ]);
});

test('a mark of direction in a bad file cannot reverse the message that quotes it', () => {
  const { problem } = openText('(;SZ[1\u202E99])');
  expect(problem).toEqual({ kind: 'badSize', text: '199' });
});
