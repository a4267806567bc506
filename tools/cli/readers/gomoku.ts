import { ok, refuse } from '$lib/core/result';
import { judgeStrictly, type OpenedGame } from '$lib/games/gomoku/formats/judge';
import { explainFileProblem, explainNote } from '$lib/games/gomoku/formats/problems';
import { MAX_DATABASE_BYTES } from '$lib/games/gomoku/formats/open';
import { openFile } from '$lib/games/gomoku/formats/open-file';
import type { Move } from '$lib/games/gomoku/rules/board';
import { gameAfter, toMove } from '$lib/games/gomoku/rules/game';
import { RULE_SETS } from '$lib/games/gomoku/rules/lines';
import { moveName } from '$lib/games/gomoku/rules/notation';
import { forbiddenPoints } from '$lib/games/gomoku/rules/renju';
import { resultOf } from '$lib/games/gomoku/tree/result';
import { countMoves, mainLine } from '$lib/games/gomoku/tree/tree';
import { english } from '../english';
import type { Reader } from '../reader';

function describe({ tree, notes }: OpenedGame): Record<string, unknown> {
  const game = gameAfter(mainLine(tree));
  const { names, event, date, root } = tree;
  const result = resultOf(tree);
  const movesInTree = countMoves(root);
  const { size, rule, setup, ending } = game;
  const named = (moves: Move[]): string[] => moves.map((move) => moveName(size, move));
  return {
    size,
    rule,
    names,
    ...(event && { event }),
    ...(date && { date }),
    setup: { black: named(setup.black), white: named(setup.white) },
    moves: named(game.moves),
    ...(movesInTree > game.moves.length && { movesInTree }),
    ...(!ending && { toMove: toMove(game) }),
    ...(result && { winner: result.winner, by: result.by }),
    ...(ending?.kind === 'five' && { line: named(ending.lines[0]) }),
    ...(rule === 'renju' && { forbidden: named(forbiddenPoints(game)) }),
    notes: notes.map((note) => explainNote(english, note)),
  };
}

export const reader: Reader = {
  maxBytes: MAX_DATABASE_BYTES,
  tooLarge: explainFileProblem(english, { kind: 'tooLarge' }),

  async read({ name, bytes }, flags) {
    const rule = RULE_SETS.find((known) => known === flags.rule?.toLowerCase());
    if (flags.rule !== undefined && !rule) {
      const message = `There is no rule set "${flags.rule}". Choose from ${RULE_SETS.join(', ')}.`;
      return refuse({ kind: 'badRule', message });
    }
    const file = openFile(name, bytes, rule && ((draft) => judgeStrictly(draft, rule)));
    if (!file.ok)
      return refuse({
        kind: file.problem.kind,
        message: explainFileProblem(english, file.problem),
      });

    const { count, first, game } = file.value;
    if (count === 1) return ok(describe(first.game));
    const games = Array.from({ length: count }, (_, index) => {
      const opened = game(index);
      return opened.ok
        ? describe(opened.value)
        : { problem: explainFileProblem(english, opened.problem) };
    });
    return ok({ ...describe(first.game), games });
  },
};
