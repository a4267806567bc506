import { expect, test } from 'vitest';
import { noSharedData, sharedJson } from '../../../../../tests/shared-data';
import { createBoard } from './board';
import { parsePoint, pointName } from './notation';
import { forbiddenPoints, foulAt } from './renju';

const points = (names: string) =>
  (names.match(/\S+/g) ?? []).map((name) => parsePoint(15, name) ?? -1);
const board = (black: string, white = '') => createBoard(15, points(black), points(white));

test.each([
  ['two open threes', 'f8 g8 h6 h7', '', 'doubleThree'],
  ['two split threes', 'e8 f8 h5 h6', '', 'doubleThree'],
  ['a three beside a blocked three', 'f8 g8 h6 h7', 'e8', null],
  ['a three hemmed in a point away on both sides', 'f8 g8 h6 h7', 'd8 j8', null],
  ['a three that could only grow into an overline', 'f8 g8 c8 k8 h6 h7', '', null],
  ['a four and a three', 'e8 f8 g8 h6 h7', '', null],
  ['one straight four', 'e8 f8 g8', '', null],
  ['two fours, even blocked', 'e8 f8 g8 h5 h6 h7', 'd8 h4', 'doubleFour'],
  ['two fours in one line, X.XXX.X', 'e8 g8 i8 k8', '', 'doubleFour'],
  ['two fours in one line, XX.XX.XX', 'd8 e8 g8 j8 k8', '', 'doubleFour'],
  ['two fours in one line, XXX.X.XXX', 'd8 e8 f8 j8 k8 l8', '', 'doubleFour'],
  ['six in a row', 'e8 f8 g8 i8 j8', '', 'overline'],
  ['a five that also makes an overline', 'e8 f8 g8 i8 j8 h4 h5 h6 h7', '', null],
  ['a five that also makes two threes', 'd8 e8 f8 g8 h6 h7 f6 g7', '', null],
  ['a three whose only straight four is a double four', 'f8 g8 h6 h7 i10 i11 i12', 'd8', null],
  // The RIF's three is one that becomes a straight four "without at the same time" making five.
  ['a three whose only straight four is also a five', 'f8 g8 h6 h7 i9 i10 i11 i12', 'd8', null],
])('h8 making %s', (_, black, white, foul) => {
  expect(foulAt(board(black, white), points('h8')[0])).toBe(foul);
});

test.skipIf(noSharedData)('forbidden points agree with Rapfi and the Gomocup judge', () => {
  const positions = sharedJson('gomoku/renju-forbidden.json');
  expect(positions).toHaveLength(300);
  for (const { black, white, forbidden } of positions) {
    const position = board(black, white);
    const found = forbiddenPoints(position).map((point) => pointName(15, point));
    expect(found.sort(), black).toEqual(forbidden.sort());
    expect(position).toEqual(board(black, white));
  }
});
