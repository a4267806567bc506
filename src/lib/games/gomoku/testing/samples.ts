import { nextInt, pick, type Random } from '$lib/core/random';
import type { Samples } from '$lib/core/testing/samples';
import { COLOURS, pointsOf, type Point } from '../rules/board';
import { emptyTranscript, lastStone, toMove, type Game } from '../rules/game';
import { openChoices, type Action, type GomokuTypes, type State } from '../rules';
import { linesThrough } from '../rules/lines';

/** The best of a few random empty points, by the longest line that it makes or stops. */
function likelyPoint(game: Game, random: Random): Point {
  const empty = pointsOf(game, null);
  const worth = (point: Point): number =>
    Math.max(
      ...COLOURS.flatMap((colour) =>
        linesThrough(game, point, colour).map(
          ({ length }) => length * 2 + Number(colour === toMove(game)),
        ),
      ),
    );
  const tries = Array.from({ length: 24 }, () => pick(random, empty));
  return tries.map((point) => ({ point, worth: worth(point) })).sort((a, b) => b.worth - a.worth)[0]
    .point;
}

function nextAction(game: State, random: Random): Action {
  const choices = openChoices(game);
  if (choices.length > 0) return { type: 'choose', choice: pick(random, [...choices]) };
  const roll = nextInt(random, 20);
  if (roll === 0) return { type: 'undo' };
  if (roll === 1) return { type: 'hint', point: likelyPoint(game, random) };
  if (roll === 2) return { type: 'place', point: lastStone(game) ?? 399 };
  if (roll === 3 && game.clock) return { type: 'pass' };
  return { type: 'place', point: likelyPoint(game, random) };
}

export const samples: Samples<GomokuTypes> = {
  options: {
    freestyle: { ...emptyTranscript(15, 'freestyle'), computer: null },
    standard: { ...emptyTranscript(20, 'standard'), computer: { level: 'easy', colour: 'white' } },
    renju: { ...emptyTranscript(15, 'renju'), computer: { level: 'master', colour: 'black' } },
    swap2: {
      ...emptyTranscript(15, 'standard'),
      computer: null,
      opening: 'swap2',
      timeControl: { start: 180, increment: 2 },
      series: { first: 1, second: 0, draws: 1 },
    },
    blitz: {
      ...emptyTranscript(15, 'renju'),
      computer: { level: 'normal', colour: 'black' },
      opening: 'swap2',
      timeControl: { start: 15, increment: 1 },
    },
    imported: {
      ...emptyTranscript(19, 'renju'),
      setup: { black: [180, 181], white: [161] },
      first: 'white',
      moves: [162, 199],
      computer: null,
    },
  },
  next: (state, random) => ({ wait: nextInt(random, 300), action: nextAction(state, random) }),
};
