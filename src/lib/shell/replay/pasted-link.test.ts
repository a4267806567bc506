import { expect, test } from 'vitest';
import { findLink } from './pasted-link';

const PAGES = ['replay', 'snake/maze', 'gomoku/review'];
const CODE = '1-6-eJw_-az';

test.each([
  [`https://recess.example/replay/#${CODE}`, `/replay/#${CODE}`],
  [`http://192.0.2.7:8080/games/recess/replay/#${CODE}`, `/replay/#${CODE}`],
  [`Beat this!\n(https://a.example/replay/#${CODE}). Go on`, `/replay/#${CODE}`],
  [`来挑战https://a.example/课间/replay/#${CODE}。快点`, `/replay/#${CODE}`],
  [`a.example/replay#${CODE}`, `/replay/#${CODE}`],
  [`https://a.example/replay/index.html?from=chat&x=%20#${CODE}`, `/replay/#${CODE}`],
  [`https://a.example/replay/replay/?watch#${CODE}`, `/replay/?watch#${CODE}`],
  [`https://a.example/ and https://b.example/replay/#${CODE}`, `/replay/#${CODE}`],
  [`https://mail.example/?u=https%3A%2F%2Fa.example%2Freplay%2F%23${CODE}&k=1`, `/replay/#${CODE}`],
  ['100% fun: https://a.example/x/snake/maze/#1-3x1-0--sfe', '/snake/maze/#1-3x1-0--sfe'],
  ['https://a.example/replay/?record=a-1, see?', '/replay/?record=a-1'],
  ['https://a.example/gomoku/review/?record=b', '/gomoku/review/?record=b'],
])('%j leads to %s', (text, value) => {
  expect(findLink(text, PAGES)).toEqual({ ok: true, value });
});

test.each([
  ['', 'noLink'],
  ['see you at noon', 'noLink'],
  ['https://a.example/', 'notShared'],
  [`https://a.example/replays/#${CODE}`, 'notShared'],
  ['https://a.example/replay/', 'cutShort'],
  ['https://a.example/snake/maze/#', 'cutShort'],
])('%j is refused: %s', (text, kind) => {
  expect(findLink(text, PAGES)).toEqual({ ok: false, problem: { kind } });
});
