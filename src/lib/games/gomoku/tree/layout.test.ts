import { expect, test } from 'vitest';
import { pointName } from '../rules/notation';
import { open } from '../testing/files';
import { layOut } from './layout';
import { chainOf } from './tree';

test('each variation takes the first free row, the latest fork first', () => {
  const { root } = open('(;B[ao](;W[bo](;B[co];W[do])(;B[cn]))(;W[bn];B[cm]))');
  const rows = [];
  for (const { node, path, row } of layOut(root, []))
    (rows[row] ??= Array(5).fill('..'))[path.length] =
      'move' in node ? pointName(15, node.move) : '()';
  expect(rows.map((row) => row.join(' '))).toEqual([
    '() a1 b1 c1 d1',
    '.. .. .. c2 ..',
    '.. .. b2 c3 ..',
  ]);
});

test('a large tree is drawn along its route, with the first move of every other branch', () => {
  const root = {
    children: Array.from({ length: 50 }, (_, first) => chainOf([first, 60, 61, 62, 63])[0]),
  };
  const cells = layOut(root, [7, 0, 0, 0, 0]);
  expect([cells.length, cells.filter(({ folded }) => folded).length]).toEqual([55, 49]);
});
