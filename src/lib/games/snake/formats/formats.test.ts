import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { decodeText } from '$lib/records/decode';
import { draftSchema, MAX_PAR, tidyTitle } from '../rules/maze';
import { makeMazeCode, parseMazeCode } from './maze-code';
import { chinese, english } from '../../../../../tests/languages';
import { fixturePath } from '../../../../../tests/released';
import { explainMazeProblem, playable } from './problem';
import { makeMazeText, parseMazeText } from './text';
import { versionFor } from './version';

const maze = {
  title: '小院 Yard',
  quota: 3,
  rows: ['#########', '#S......#', '1..###..1', '#.......E', '#########'],
};
const gates = {
  title: 'Gates',
  quota: 2,
  par: 12,
  rows: ['#########', '#S.K.>..#', '#^.H.D.V#', '#.I..<..E', '#########'],
};
const clean = makeMazeText(maze);
const code = makeMazeCode(maze);

const drafts = fc
  .tuple(
    fc.integer({ min: 3, max: 64 }),
    fc.integer({ min: 3, max: 12 }),
    fc.constantFrom('###...SE129', '###...SE19KD^>V<HI'),
  )
  .chain(([width, height, tiles]) =>
    fc.record(
      {
        title: fc.string({ unit: 'grapheme', maxLength: 50 }).map(tidyTitle),
        quota: fc.integer({ min: 0, max: 99 }),
        par: fc.integer({ min: 1, max: MAX_PAR }),
        rows: fc.array(
          fc.string({ unit: fc.constantFrom(...tiles), minLength: width, maxLength: width }),
          { minLength: height, maxLength: height },
        ),
      },
      { requiredKeys: ['title', 'quota', 'rows'] },
    ),
  );

test('any drawing comes back from its text and from its link', () => {
  const reached = new Set();
  const returns = fc.property(drafts, (draft) => {
    reached.add(`version ${versionFor(draft)}${draft.par ? ' with a par' : ''}`);
    expect(parseMazeText(makeMazeText(draft)).value).toEqual(draft);
    expect(parseMazeCode(makeMazeCode(draft)).value).toEqual(draft);
  });
  fc.assert(returns, { seed: 1 });
  expect(reached).toEqual(new Set(['version 1', 'version 2', 'version 2 with a par']));
});

test.each([
  ['nothing new', maze, 'recess maze 1', '1-9x5-'],
  ['a par', { ...maze, par: 7 }, 'recess maze 2', '2-7-9x5-'],
  ['new tiles', { ...gates, par: undefined }, 'recess maze 2', '2-0-9x5-'],
])('a maze with %s is written in the oldest version that holds it', (_, maze, header, start) => {
  expect(makeMazeText(maze).split('\n')[0]).toBe(header);
  expect(makeMazeCode(maze).slice(0, start.length)).toBe(start);
});

test.each([
  [1, maze],
  [2, gates],
])('the file and the link of version %i still open', (version, maze) => {
  const read = (name) => decodeText(readFileSync(fixturePath(name, version)));
  expect(playable(parseMazeText(read('maze.maze.txt'))).value).toEqual(maze);
  const link = new URL(read('maze-link.txt').trim());
  expect(playable(parseMazeCode(link.hash.slice(1))).value).toEqual(maze);
});

test.each([
  ['as a text', clean, parseMazeText],
  ['as a link', code, parseMazeCode],
  ['as a text of version 2', makeMazeText(gates), parseMazeText],
  ['as a link of version 2', makeMazeCode(gates), parseMazeCode],
])('a maze damaged %s gives a drawable maze or a message, and never throws', (_, whole, parse) => {
  const damage = fc.tuple(fc.nat(whole.length), fc.nat(4), fc.string({ maxLength: 4 }));
  const outcomes = new Set();
  const copes = fc.property(damage, ([at, cut, added]) => {
    const read = playable(parse(whole.slice(0, at) + added + whole.slice(at + cut)));
    outcomes.add(read.ok ? 'opened' : read.problem.kind);
    if (read.ok) return v.is(draftSchema, read.value);
    const messages =
      explainMazeProblem(english, read.problem) + explainMazeProblem(chinese, read.problem);
    return !/undefined|false|NaN/.test(messages);
  });
  fc.assert(copes, { seed: 1, numRuns: 1000 });
  expect(outcomes).toContain('opened');
  expect(outcomes.size).toBeGreaterThan(2);
});

describe('text', () => {
  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a BOM', `\ufeff${clean}`],
    ['trailing spaces', clean.replaceAll('\n', ' \t\n')],
    ['indentation', clean.replaceAll('\n', '\n    ')],
    ['blank lines', `\n\n${clean.replaceAll('\n', '\n\n')}`],
    ['no last line break', clean.trim()],
    ['no header or size', clean.replace(/^(recess|size).*/gm, '')],
    [
      'full-width signs',
      clean.replaceAll('#', '＃').replaceAll(': ', '：').replace('9x5', '９×５'),
    ],
    ['three dots joined', clean.replaceAll('...', '…')],
    ['other capitals', clean.replace('food', 'Food').replace('#S', '#s')],
  ])('with %s reads the same as a clean file', (_, text) => {
    expect(parseMazeText(text).value).toEqual(maze);
  });

  test.each(
    [
      [' \n', 'The file is empty.'],
      ['Dear diary', 'This is not a maze.'],
      [clean.replace('maze 1', 'maze 3'), 'This maze is in format 3, from a newer Recess.'],
      [clean.replace('food: 3', 'food: lots'), 'Line 4: food must be a whole number from 0 to 99'],
      [clean.replace('food', 'fod'), 'Line 4: “fod” is not a setting.'],
      [clean + clean, 'Line 12: “title” is given twice.'],
      [clean.replace('#S.', '  #Sx'), 'Line 7, column 5: “x” is not a maze symbol.'],
      [clean.replace('#S.', '#S\t'), 'Line 7, column 3: U+0009 is not a maze symbol.'],
      [
        clean.replace('#########', '########'),
        'Line 6: this row is 8 wide, but the maze is 9 wide.',
      ],
      [clean.replace('9x5', '\u202e9x6'), 'The size is given as “9x6”, but the rows make 9×5.'],
      [clean.slice(0, -10), 'The size is given as “9x5”, but the rows make 9×4.'],
      [`${'#'.repeat(65)}\n`.repeat(3), 'This maze is 65×3. The largest allowed is 64×64.'],
      ['###\n'.repeat(200_000), 'This maze is 3×200000. The largest allowed is 64×64.'],
      ['#S.E#', 'This maze is 5×1. The smallest allowed is 3×3.'],
      [clean.replace('#S', '#.'), 'The maze has no start.'],
      [clean.replace('.E', '#E'), 'The exit (row 4, column 9) cannot be reached from the start.'],
    ].map(([text, message]) => ({ text, message })),
  )('refusal: $message', ({ text, message }) => {
    expect(explainMazeProblem(english, playable(parseMazeText(text)).problem)).toContain(message);
  });

  test.each([
    ['small letters', (text) => text.toLowerCase().replace('gates', 'Gates')],
    ['full-width arrows', (text) => text.replace('>', '＞').replace('<', '＜').replace('^', '＾')],
    ['a unit after its par', (text) => text.replace('par: 12', 'Par: 12 s')],
  ])('of version 2 with %s reads the same as a clean file', (_, retype) => {
    expect(parseMazeText(retype(makeMazeText(gates))).value).toEqual(gates);
  });

  test.each(['0', '10000', '1.5', '1:30', 'soon', ''])('a par of “%s” is refused', (text) => {
    const read = parseMazeText(makeMazeText(gates).replace('par: 12', `par: ${text}`));
    expect(read.problem).toEqual({ kind: 'badPar', line: 5, text });
  });

  test('a title cannot add lines to a file', () => {
    const text = makeMazeText({ ...maze, title: 'A\nfood: 9' });
    expect(parseMazeText(text).value).toEqual({ ...maze, title: 'A food: 9' });
  });
});

describe('link', () => {
  test.each([code, makeMazeCode(gates)])('%s cut short anywhere is refused', (code) => {
    for (let length = 0; length < code.length; length++) {
      expect(parseMazeCode(code.slice(0, length)).problem).toEqual({ kind: 'damagedLink' });
    }
  });

  test.each(['.', ')', '%E3%80%82', '，快来'])('one with %s stuck to its end opens', (stuck) => {
    expect(parseMazeCode(code + stuck).value).toEqual(maze);
  });

  test.each([
    ['3-anything', { kind: 'newerVersion', version: 3 }],
    ['2-3x3-0--9f', { kind: 'damagedLink' }],
    ['1-65x64-0--4160f', { kind: 'tooLarge', width: 65, height: 64 }],
    ['1-3x3-0--99999999999999f', { kind: 'damagedLink' }],
    ['1-3x3-0--9f7', { kind: 'damagedLink' }],
  ])('%s is refused', (text, problem) => {
    expect(parseMazeCode(text).problem).toEqual(problem);
  });
});
