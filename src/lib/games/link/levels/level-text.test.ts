import { expect, test } from 'vitest';
import { checkLevel } from '../testing/check-level';
import { parseLevels } from './level-text';

const CLEAN = `level: pond
goal: time 60
gravity: down
kinds: 2
. o o o
i 12 # I >`;

test('a level is its fields and a drawing', () => {
  expect(parseLevels(CLEAN)).toEqual([
    {
      id: 'pond',
      goal: { kind: 'clear' },
      seconds: 60,
      gravity: 'down',
      kinds: 2,
      deal: 1,
      drawing: [
        ['.', 'o', 'o', 'o'],
        ['i', '12', '#', 'I', '>'],
      ],
    },
  ]);
});

test.each([
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['empty lines and indents', `\n${CLEAN.replaceAll('\n', '\n\n\t  ')}\n`],
  ['wide spacing', CLEAN.replaceAll(' ', ' \t ').replaceAll(':', ' :')],
  ['capitals in its fields', CLEAN.replace(/^\w+:.*/gm, (line) => line.toUpperCase())],
])('a level with %s reads the same', (_, text) => {
  expect(parseLevels(text)).toEqual(parseLevels(CLEAN));
});

test.each([
  ['time 60', 'hurry', 'the goal is "hurry"'],
  ['time 60', 'chain 4', 'too few pairs for a chain of 4'],
  ['time 60', 'free', 'chicks go with the goal "free"'],
  ['down', 'sideways', 'gravity is "sideways"'],
  ['kinds: 2', 'kinds: 17', 'from 1 to 16'],
  ['kinds', 'pictures', '"pictures" is none of'],
  ['. o o o', '. o o .', '5 tiles cannot all be paired'],
  ['. o o o', '. o x o', 'row 1 has the unknown sign "x"'],
  ['. o o o', '. o l o', 'keys go with locks'],
  ['. o o o', 'o o o', 'row 2 is not 3 cells wide'],
  ['. o o o', '< . o o o', 'row 1 has an arrow that is not at its end'],
  ['. o o o', 'o o o o o o o o o', '8×10 is the most'],
])('with "%s" written as "%s", the message says that %s', (right, wrong, message) => {
  const parse = () => parseLevels(CLEAN.replace(right, wrong)).forEach(checkLevel);
  expect(parse).toThrow('In "level: pond"');
  expect(parse).toThrow(message);
});
