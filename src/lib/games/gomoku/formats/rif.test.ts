import { expect, test } from 'vitest';
import { open } from '../testing/files';

const RIF = `<?xml version="1.0"?><!-- For offline use. -->
<database>
  <rules><rule id="1" name="RIF"/><rule id="7" name="Gomoku - Swap 2"/></rules>
  <players><player id="1" name="Ann" surname="Lee"/><player id="2" surname="Ch&#233;n"/></players>
  <tournaments><tournament id="3" name="Cup &amp; Plate" start="2005-08-01"/></tournaments>
  <games>
    <game id="1" tournament="3" rule="1" black="1" white="2" bresult="0"><move>h8 h9 i7</move><info>Final</info></game>
    <game id="2" rule="7" black="2" white="9" bresult="0.5"><move>h8</move></game>
    <game id="3"><move>h8 zz9</move></game>
  </games>
</database>`;

test('games find their players, rules and tournaments by id', () => {
  expect(open(RIF)).toMatchObject({
    count: 3,
    moves: 'h8 h9 i7',
    rule: 'renju',
    names: { black: 'Ann Lee', white: 'Chén' },
    result: { winner: 'white' },
    event: 'Cup & Plate',
    date: '2005-08-01',
    root: { comment: 'Final' },
  });
  expect(open(RIF, 1)).toMatchObject({ rule: 'standard', result: { winner: null } });
  expect(() => open(RIF, 2)).toThrow('move 2, zz9');
});

test.each([
  RIF.slice(0, -80),
  RIF.replace('</move>', '</info>'),
  `<database>${'<a>'.repeat(99_000)}</database>`,
])('damaged XML %# is refused', (text) => {
  expect(() => open(text)).toThrow('damaged or cut short');
});
