import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLOURS } from '../rules/board';
import { place, playOut, setUp, transcriptOf } from '../rules/game';
import { RULE_SETS } from '../rules/lines';
import { chinese, english } from '../../../../../tests/languages';
import { explainFileProblem } from './problems';
import { makeMoveList } from './move-list';
import { openGames } from './open';
import { makeSgf } from './sgf';

const settings = { seed: 5, numRuns: 300 };

const games = fc
  .record({
    size: fc.constantFrom(9, 15, 19, 20),
    rule: fc.constantFrom(...RULE_SETS),
    first: fc.constantFrom(...COLOURS),
    stones: fc.uniqueArray(fc.nat(80), { maxLength: 8 }),
    tries: fc.array(fc.nat(399), { maxLength: 150, size: 'max' }),
  })
  .map(({ stones, tries, ...rest }) => {
    stones.sort((a, b) => a - b);
    const setup = {
      black: stones.filter((point) => point % 2),
      white: stones.filter((point) => !(point % 2)),
    };
    const game = setUp({ ...rest, setup, moves: [] });
    for (const point of tries) place(game, point);
    return transcriptOf(game);
  });
const name = fc.string({ unit: fc.constantFrom(...'[]\\();:李é😀a') });
const names = fc.record({ black: name, white: name });

function reopen(text: string) {
  const file = openGames(text);
  return file.ok ? file.value.first.game : file.problem;
}

test('SGF gives back the same game and names', () => {
  fc.assert(
    fc.property(games, names, (transcript, names) => {
      expect(reopen(makeSgf(transcript, names, null))).toEqual({ transcript, names, notes: [] });
    }),
    settings,
  );
});

test('a move list gives back the same game', () => {
  fc.assert(
    fc.property(games, (transcript) => {
      expect(reopen(makeMoveList(transcript))).toMatchObject({ transcript, notes: [] });
    }),
    settings,
  );
});

function expectLegalGameOrMessage(text: string) {
  const result = reopen(text);
  if ('transcript' in result) expect(playOut(result.transcript).ok).toBe(true);
  else
    for (const t of [english, chinese])
      expect(explainFileProblem(t, result)).toMatch(/^.{8,200}$/s);
}

test('random text gives a legal game or a message', () => {
  const pieces = fc.constantFrom(
    ...'( ) ; [ ] \\ : , B W AB AE SZ PL hh tt h8 15 0 Piskvorky x'.split(' '),
    ' ',
    '\n',
  );
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces, size: 'medium' }));
  fc.assert(fc.property(text, expectLegalGameOrMessage), { ...settings, numRuns: 3000 });
});

test('so does a damaged file', () => {
  const files = fc.oneof(
    games.map((game) => makeSgf(game, { black: 'a', white: 'b' }, 'draw')),
    games.map(makeMoveList),
    fc.constant('Piskvorky 20x20, 7:7, 0\n10,10,456\n11,12,4500\n10,13,60\na.exe\nb.exe\n0\n'),
  );
  const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.string({ maxLength: 2 })), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(files, cuts, (text, cuts) => {
      for (const [where, length, insert] of cuts) {
        const at = where % (text.length + 1);
        text = text.slice(0, at) + insert + text.slice(at + length);
      }
      expectLegalGameOrMessage(text);
    }),
    { ...settings, numRuns: 1500 },
  );
});
