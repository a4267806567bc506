import { expect, test } from 'vitest';
import { open } from '../testing/files';
import { points } from '../testing/positions';

const library = (nodes: string) =>
  Buffer.from(`\xFFRenLib\xFF\x03\x04${'\xFF'.repeat(10)}${nodes}`, 'latin1');

test.each([
  ['\x78\x00\x68\x00\x89\x40', 'h8 h9 i7'],
  ['\x00\x00\x78\x00\x68\x80\x89\x40\x69\x40', 'h8 (h9 i7) (i9)'],
  ['\x78\x00\x00\x00\x01\x00\xEF\x40', 'h8 pass a15 o1'],
  ['\x78\x00\x68\xC2\x69\x40', 'h8 i9'],
])('the nodes %j are %s', (nodes, drawn) => {
  expect(open(library(nodes))).toMatchObject({ drawn, rule: 'renju', notes: [] });
});

test('comments, labels and marks are kept, whatever their length and encoding', () => {
  const gbk = '\xBB\xA8\xD4\xC2\xBF\xAA\xBE\xD6';
  const { root, drawn } = open(library(`\x78\x08${gbk}\x08ok\0\x68\xC9\0\x01hi\0\0A\0\x69\x50`));
  const [h9, i9] = points('h9 i9');
  expect(drawn).toBe('h8 (h9) (i9)');
  expect(root.children[0]).toMatchObject({
    comment: '花月开局\nok',
    marks: { [h9]: 'A', [i9]: '△' },
    children: [{ comment: 'hi' }, {}],
  });
});

test('a file that is cut short says so, and a point off the board is refused', () => {
  expect(open(library('\x78\x00\x68\xC0'))).toMatchObject({ moves: 'h8 h9', notes: ['cutShort'] });
  expect(() => open(library('\x78\x00\xF0\x40'))).toThrow('damaged at byte 22');
});
