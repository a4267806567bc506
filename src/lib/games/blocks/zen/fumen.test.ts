import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { SHAPES } from '../rules/piece';
import { fieldOf, positionSchema, rowsOf } from '../rules/position';
import { makeFumen, parseFumen } from './fumen';
import { parseQueue } from './queue-text';

const position = {
  rows: ['GGGG.GGGGG', 'LLL...JJJZ', 'L..O....ZZ', 'I.I.I.I.I.', '.S.S.S.S.S'],
  queue: ['T', 'I', 'O'],
  held: 'S',
};
const fumen = makeFumen(position);

test('any position comes back from its fumen', () => {
  const shape = fc.constantFrom(...SHAPES);
  const positions = fc.record({
    rows: fc
      .array(fc.stringMatching(/^[IJLOSTZG.]{10}$/), { maxLength: 20, size: 'max' })
      .map((rows) => rowsOf(fieldOf(rows))),
    queue: fc.array(shape, { maxLength: 100, size: 'max' }),
    held: fc.option(shape, { freq: 2 }),
  });
  fc.assert(
    fc.property(
      positions,
      (drawn) => void expect(parseFumen(makeFumen(drawn)).value).toEqual([drawn]),
    ),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ['in an address', `https://example.org/?${fumen}#english.js`],
  ['as an escaped parameter', `https://example.org/#?d=${encodeURIComponent(fumen)}&page=1`],
  ['in a sentence', `Try this: ${fumen} (100% a T-spin)`],
  ['broken over lines', `  ${fumen.slice(0, 20)}\r\n${fumen.slice(20)}\n`],
  ['with a space for a line break', `${fumen.slice(0, 20)} ${fumen.slice(20)}`],
  ['before a word', `${fumen} thanks`],
  ['from the list view', `d${fumen.slice(1)}`],
  ['with a capital', `D${fumen.slice(1)}`],
])('a fumen is found %s', (_, text) => expect(parseFumen(text).value).toEqual([position]));

test('each page is a position, with its piece drawn in', () => {
  const pages = encoder.encode([
    { operation: { type: 'O', rotation: 'spawn', x: 0, y: 0 } },
    { operation: { type: 'I', rotation: 'spawn', x: 3, y: 0 } },
  ]);
  expect(parseFumen(pages).value.map(({ rows }) => rows)).toEqual([
    ['OO........', 'OO........'],
    ['OOIIII....', 'OO........'],
  ]);
});

test.each([
  ['notFumen', 'hello'],
  ['damaged', 'v115@'],
  ['damaged', fumen.slice(0, 30)],
  ['tooHigh', encoder.encode([{ field: Field.create('X_________'.repeat(21)) }])],
  ['tooLong', `v115@${'vh/'.repeat(4000)}`],
])('it refuses with %s', (kind, text) => expect(parseFumen(text).problem).toEqual({ kind }));

test('a changed fumen gives a playable position or a cause', () => {
  const read = [...fumen].flatMap((_, at) =>
    ['A', 'z', '/'].map((letter) => parseFumen(fumen.slice(0, at) + letter + fumen.slice(at + 1))),
  );
  const pages = read.flatMap(({ value }) => value ?? []);
  expect(pages.filter((page) => !v.is(positionSchema, page))).toEqual([]);
  expect(Math.min(pages.length, read.filter(({ ok }) => !ok).length)).toBeGreaterThan(20);
});

test.each([
  ['tio', { ok: true, value: ['T', 'I', 'O'] }],
  [' T, i；Ｏ ', { ok: true, value: ['T', 'I', 'O'] }],
  ['TX', { ok: false, problem: { kind: 'noPiece', letter: 'X' } }],
  ['T'.repeat(101), { ok: false, problem: { kind: 'longQueue' } }],
])('the queue %s', (text, read) => expect(parseQueue(text)).toEqual(read));
