import { expect, test } from 'vitest';
import { emptyTranscript } from '../../rules/game';
import { points } from '../../testing/positions';
import { createEngine } from '../in-node';
import { SCORE_PER_LOGIT, WIN } from '../shared/score';
import { downfallOf, forcedWinOf, reviewBackward, withProofsCarried } from './game-review';
import { Reviewer } from './review';

async function reviewOf(moves, kept) {
  const reviewer = new Reviewer(createEngine({ tableBits: 17 }), { nodes: 10_000 });
  const asked = [];
  function judge(position, move, known) {
    asked.push(move);
    return reviewer.review(position, move, known);
  }
  let reviews = [];
  const game = { ...emptyTranscript(15, 'freestyle'), moves: points(moves) };
  for await (reviews of reviewBackward(game, judge, kept));
  return { reviews: withProofsCarried(reviews), asked };
}

test('a forced win begins with a marked move, its count only falls, and the game has a turning point', async () => {
  const { reviews } = await reviewOf(
    'g8 f7 h7 f9 f8 h8 e8 d8 e7 g7 g9 h10 c5 d6 e6 e5 f6 g11 e9 e10 i6 f12 i9 f11 f13 d9 d7 g12 c8 h13',
  );
  const counts = reviews.slice(20).map((review) => forcedWinOf(review).moves);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(reviews[18].fault.kind).toBe('losing-move');
  expect(downfallOf(reviews, 'black')).toEqual({ kind: 'turning-point', move: 13 });
});

test('a game that grows is reviewed from its end, as far as the old reviews', async () => {
  const { reviews } = await reviewOf('h8 i9');
  const { asked } = await reviewOf('h8 i9 h9 h10', reviews);
  expect(asked).toEqual(points('h10 h9'));
});

const outlook = (score) => ({ score, line: [] });

test('a proof is carried over the loser’s move, which is then no fault', () => {
  const [, reply] = withProofsCarried([
    { mover: 'black', before: outlook(WIN - 13), after: outlook(12 - WIN), fault: null },
    {
      mover: 'white',
      before: outlook(0),
      after: outlook(WIN - 19),
      fault: { kind: 'losing-move' },
    },
  ]);
  expect([forcedWinOf(reply), reply.fault]).toEqual([{ winner: 'black', moves: 6 }, null]);
});

/** A game from Black's chance to win after each of their moves. White's moves change nothing. */
function gameOf(chances, marked = []) {
  const scoreOf = (chance) => SCORE_PER_LOGIT * Math.log(chance / (1 - chance));
  return chances.flatMap((chance, turn) => {
    const [before, after] = [chances[turn - 1] ?? 0.5, chance].map(scoreOf);
    const fault = marked.includes(2 * turn + 1) ? { kind: 'mistake' } : null;
    return [
      { mover: 'black', before: outlook(before), after: outlook(-after), fault },
      { mover: 'white', before: outlook(-after), after: outlook(after), fault: null },
    ];
  });
}

test.each([
  [{ kind: 'turning-point', move: 7 }, [0.5, 0.1, 0.6, 0.3, 0.01], [3, 7]],
  [{ kind: 'slid', move: 5 }, [0.45, 0.35, 0.25, 0.12, 0.02, 0.001], [11]],
  [{ kind: 'off-the-board' }, [0.8, 0.4], [3]],
])('a loss is explained as %o', (downfall, chances, marked) => {
  expect(downfallOf(gameOf(chances, marked), 'black')).toEqual(downfall);
});

test('a position that was lost before the loser moved did not slide', () => {
  const lost = { mover: 'white', before: outlook(2 - WIN), after: outlook(WIN - 1), fault: null };
  expect(downfallOf([lost], 'white')).toEqual({ kind: 'already-lost' });
});
