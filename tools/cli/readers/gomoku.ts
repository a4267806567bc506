import { ok, refuse } from '$lib/core/result';
import { judgeStrictly, type OpenedGame } from '$lib/games/gomoku/formats/judge';
import { explainFileProblem, explainNote } from '$lib/games/gomoku/formats/problems';
import { MAX_FILE_BYTES, openGames } from '$lib/games/gomoku/formats/open';
import type { Point } from '$lib/games/gomoku/rules/board';
import { gameAfter, toMove } from '$lib/games/gomoku/rules/game';
import { RULE_SETS } from '$lib/games/gomoku/rules/lines';
import { pointName } from '$lib/games/gomoku/rules/notation';
import { forbiddenPoints } from '$lib/games/gomoku/rules/renju';
import { english } from '../english';
import type { Reader } from '../reader';

function describe({ transcript, names, notes }: OpenedGame): Record<string, unknown> {
  const game = gameAfter(transcript);
  const { size, rule, setup, ending } = game;
  const named = (points: Point[]): string[] => points.map((point) => pointName(size, point));
  return {
    size,
    rule,
    names,
    setup: { black: named(setup.black), white: named(setup.white) },
    moves: named(game.moves),
    ...(ending ? { winner: ending.winner } : { toMove: toMove(game) }),
    ...(ending?.kind === 'five' && { line: named(ending.lines[0]) }),
    ...(rule === 'renju' && { forbidden: named(forbiddenPoints(game)) }),
    notes: notes.map((note) => explainNote(english, note)),
  };
}

export const reader: Reader = {
  maxBytes: MAX_FILE_BYTES,
  tooLarge: explainFileProblem(english, { kind: 'tooLarge' }),

  async read({ text }, flags) {
    const rule = RULE_SETS.find((known) => known === flags.rule?.toLowerCase());
    if (flags.rule !== undefined && !rule) {
      const message = `There is no rule set "${flags.rule}". Choose from ${RULE_SETS.join(', ')}.`;
      return refuse({ kind: 'badRule', message });
    }
    const file = openGames(text, rule && ((draft) => judgeStrictly(draft, rule)));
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
