import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chinese, english } from '../../../../../tests/languages';
import { COLOURS, PASS } from '../rules/board';
import { forbiddenNow, gameAfter, place, setUp, transcriptOf } from '../rules/game';
import { RULE_SETS } from '../rules/lines';
import { withComment, withEnd, withLine } from '../tree/edit';
import { LOSSES, resultOf } from '../tree/result';
import { chainOf, countMoves, mainLine, treeOf } from '../tree/tree';
import { judgeUnderBestRule } from './judge';
import { makeMoveList } from './move-list';
import { openText } from './open';
import { explainFileProblem } from './problems';
import { makeSgf } from './sgf';

const settings = { seed: 5, numRuns: 300 };

/** Plays whichever of the tries are legal. Two passes in a row are only for rules that have passes. */
function playSome(game, tries) {
  for (const move of tries)
    if (move !== PASS || game.rule !== 'freestyle' || game.moves.at(-1) !== PASS) place(game, move);
}

const move = fc.oneof(
  { arbitrary: fc.nat(99), weight: 30 },
  { arbitrary: fc.constant(PASS), weight: 1 },
);
const transcripts = fc
  .record({
    size: fc.constantFrom(9, 15, 19, 20),
    rule: fc.constantFrom(...RULE_SETS),
    first: fc.constantFrom(...COLOURS),
    stones: fc.uniqueArray(fc.nat(80), { maxLength: 8 }),
    tries: fc.array(fc.oneof(move, move, fc.nat(399)), { maxLength: 120, size: 'max' }),
  })
  .map(({ stones, tries, ...rest }) => {
    stones.sort((a, b) => a - b);
    const setup = {
      black: stones.filter((point) => point % 2),
      white: stones.filter((point) => !(point % 2)),
    };
    const game = setUp({ ...rest, setup, moves: [] });
    playSome(game, tries);
    return transcriptOf({ ...game, moves: [...game.moves, ...forbiddenNow(game).slice(0, 1)] });
  });
const text = fc
  .array(fc.constantFrom(...'[]\\();:"李é😀Ａ?', 'h8', 'a b', ';B[hh'), {
    maxLength: 40,
    size: 'max',
  })
  .map((pieces) => pieces.join(''));
const results = fc.oneof(
  fc.constantFrom(null, { winner: null }),
  fc.record(
    { winner: fc.constantFrom(...COLOURS), by: fc.constantFrom(...LOSSES) },
    { requiredKeys: ['winner'], noNullPrototype: true },
  ),
);

const games = fc
  .tuple(transcripts, text, text, results)
  .map(([transcript, black, white, result]) => ({
    ...treeOf(transcript),
    names: { black, white },
    result: gameAfter(transcript).ending ? null : result,
    event: black && 'Cup (2)',
    date: white && '2026-01-02',
  }));

const branch = fc.tuple(fc.nat(), fc.array(move, { minLength: 1, maxLength: 6 }), text);
const studies = fc
  .tuple(games, fc.array(branch, { maxLength: 6 }), text)
  .map(([tree, branches, label]) => {
    const game = mainLine(tree);
    let { root } = tree;
    for (const [where, tries, comment] of branches) {
      const step = where % (game.moves.length + 1);
      const variation = gameAfter(game, step);
      playSome(variation, tries);
      const [from, moves] = [Array(step).fill(0), variation.moves.slice(step)];
      if (step === game.moves.length && moves.length > 0) root = withEnd(root, from);
      const added = withLine(root, from, moves);
      root = withComment(added.root, added.path, `${comment}\n${comment}`);
    }
    return { ...tree, root: { ...root, marks: { 0: '△', 5: label || 'A' } } };
  });

/** The player has chosen Renju for files that name no rules, which no export may fall back on. */
function reopen(written: string) {
  const file = openText(written, (draft) => judgeUnderBestRule(draft, 'renju'));
  return file.ok ? file.value.first.game : file.problem;
}

test('SGF gives back the whole tree', () => {
  const reached = new Set();
  fc.assert(
    fc.property(studies, (tree) => {
      expect(reopen(makeSgf(tree)).tree).toEqual(tree);
      const game = mainLine(tree);
      reached.add(gameAfter(game).ending?.kind ?? tree.result?.by);
      if (countMoves(tree.root) > game.moves.length) reached.add('variations');
      if (tree.names.black.length > 24) reached.add('long name');
    }),
    settings,
  );
  expect([...reached]).toEqual(
    expect.arrayContaining([
      'five',
      'foul',
      'passed',
      'resigned',
      'time',
      'variations',
      'long name',
    ]),
  );
});

test('a move list gives back all but variations, comments and marks', () => {
  fc.assert(
    fc.property(studies, (tree) => {
      const reopened = reopen(makeMoveList(tree)).tree;
      expect(reopened).toEqual({ ...tree, root: { children: chainOf(mainLine(tree).moves) } });
      expect(resultOf(reopened)).toEqual(resultOf(tree));
    }),
    settings,
  );
});

function expectLegalGameOrMessage(written: string) {
  const result = reopen(written);
  if ('tree' in result) {
    const { setup, moves } = mainLine(result.tree);
    const stones = [...setup.black, ...setup.white, ...moves.filter((each) => each !== PASS)];
    expect(gameAfter(mainLine(result.tree)).stones.filter(Boolean)).toHaveLength(stones.length);
  } else
    for (const t of [english, chinese])
      expect(explainFileProblem(t, result)).toMatch(/^.{8,200}$/s);
}

test('random text gives a legal game or a message', () => {
  const pieces = fc.constantFrom(
    ...'( ) ; [ ] \\ : , B W AB AE SZ PL hh tt h8 15 0 Piskvorky x'.split(' '),
    ' ',
    '\n',
  );
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: pieces, size: 'medium' }),
  );
  fc.assert(fc.property(texts, expectLegalGameOrMessage), { ...settings, numRuns: 3000 });
});

test('so does a damaged file', () => {
  const files = fc.oneof(
    studies.map(makeSgf),
    fc.constant('[Site "PlayOK"]\n[GameType "61,15"]\n1. h8 a1 2. i8 white 3. -- a3 1-0'),
    fc.constant('<database><games><game rule="1"><move>h8 h9</move></game></games></database>'),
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
