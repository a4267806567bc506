// A whole game's review. Pages import this file without the engine behind it.
import { opposite, type Move } from '../../rules/board';
import type { Transcript } from '../../rules/game';
import { movesToEnd, PROVEN, winChance } from '../shared/score';
import { positionOf, type Colour, type Position } from '../position';
import type { ForcedWin, MoveReview, Outlook } from './advice';

/** One for each move of a game, with gaps where it has not been reviewed yet. */
export type Reviews = (MoveReview | undefined)[];

type Judge = (position: Position, move: Move, known?: Outlook) => MoveReview | Promise<MoveReview>;

const isProven = ({ score }: Outlook): boolean => Math.abs(score) >= PROVEN;

/**
 * Works back from the end, so that a proof found late informs the moves before it. It yields the
 * reviews after each step. Those `kept` from before are redone only where a new proof reaches them.
 */
export async function* reviewBackward(
  game: Transcript,
  judge: Judge,
  kept: Reviews = [],
): AsyncGenerator<Reviews> {
  let reviews: Reviews = game.moves.map((_, index) => kept[index]);
  for (let index = game.moves.length - 1; index >= 0; index--) {
    const [old, known] = [reviews[index], reviews[index + 1]?.before];
    if (old && (isProven(old.after) || !known || !isProven(known))) continue;
    const position = positionOf({ ...game, moves: game.moves.slice(0, index) });
    const review = await judge(position, game.moves[index], known);
    reviews = reviews.map((each, at) => (at === index ? review : each));
    yield reviews;
  }
}

/** A proof holds for whatever the loser plays next, so a count never rises on the loser's move. */
export function withProofsCarried(reviews: Reviews): Reviews {
  let last: MoveReview | undefined;
  return reviews.map((review) => {
    const before = last?.after;
    if (!review || !before || before.score > -PROVEN) return (last = review);
    const score = Math.max(review.after.score, 1 - before.score);
    return (last = { ...review, before, after: { ...review.after, score }, fault: null });
  });
}

/** After the move: from -1, White wins, to 1, Black wins. */
export function advantageOf({ mover, after }: MoveReview): number {
  return (2 * winChance(after.score) - 1) * (mover === 'black' ? -1 : 1);
}

/** After the move. */
export function forcedWinOf({ mover, after }: MoveReview): ForcedWin | null {
  if (!isProven(after)) return null;
  return { winner: after.score > 0 ? opposite(mover) : mover, moves: movesToEnd(after.score) };
}

/** The mover's chance to win, with the best move and with the one played. */
export function chancesOf({ before, after }: MoveReview): { best: number; played: number } {
  return { best: winChance(before.score), played: 1 - winChance(after.score) };
}

/** How a game was lost. Moves count from 1. */
export type Downfall =
  | { kind: 'turning-point'; move: number }
  /** By small steps, from this move on. */
  | { kind: 'slid'; move: number }
  /** From a position that was set up, as in a puzzle. */
  | { kind: 'already-lost' }
  /** By the clock, a foul or giving up, with the game still open. */
  | { kind: 'off-the-board' };

/** With this chance to win, a player is still in the game. */
const FAIR_CHANCE = 1 / 3;
/** A marked move that gives away less than this only ends a game that had gone already. */
const LEAST_TURN = 0.05;

/** The turning point is the costliest marked move since the loser last had a fair chance. */
export function downfallOf(reviews: MoveReview[], loser: Colour): Downfall {
  const last = reviews.at(-1);
  const lead = last ? advantageOf(last) * (loser === 'black' ? 1 : -1) : 0;
  if ((1 + lead) / 2 >= FAIR_CHANCE) return { kind: 'off-the-board' };
  const own = reviews
    .map((review, index) => ({ ...review, ...chancesOf(review), move: index + 1 }))
    .filter(({ mover }) => mover === loser);
  if (own.length > 0 && own[0].before.score <= -PROVEN && !own.some(({ fault }) => fault))
    return { kind: 'already-lost' };
  const fall = own.slice(
    Math.max(
      0,
      own.findLastIndex(({ best }) => best >= FAIR_CHANCE),
    ),
  );
  const [turn] = fall
    .filter(({ fault, best, played }) => fault && best - played >= LEAST_TURN)
    .sort((a, b) => b.best - b.played - (a.best - a.played));
  return turn
    ? { kind: 'turning-point', move: turn.move }
    : { kind: 'slid', move: fall.at(0)?.move ?? 1 };
}
