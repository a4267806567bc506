// A bot that looks for pairs as a person does. It plays duels, and sets the journey's pars.
// Its figures are model-chosen, not measured from people.
import { nextInt, type Random } from '$lib/core/random';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { countPairs, distance, type Board, type Pair } from '../rules/board';
import { isHidden } from '../rules/mechanics';
import type { Special } from '../rules/mechanics/mechanic';
import { moves } from '../rules/moves';
import type { Level } from '../rules/options';
import { findPath, pathLength } from '../rules/path';

/** What a bot's delays are multiplied by. */
export const PACES: Record<Level, number> = { easy: 1.5, normal: 1, hard: 0.65 };

const TAP_SECONDS = 0.9;
/** The mean time to spot one given pair of neighbours, for each pair on the board. */
const GLANCE_SECONDS = 0.16;
/** What each cell and each turn of a path, and each face-down tile, adds to that. */
const EFFORT = { cell: 0.12, turn: 0.3, hidden: 4 };
/** A player who is after one tile passes up easier pairs, but not for ever. */
const PATIENCE = 2;

export interface Plan {
  pair: Pair;
  /** From the last pair to this one. */
  ticks: number;
}

function effortOf(board: Board, pair: Pair): number {
  const path = findPath(board, ...pair) ?? pair;
  const hidden = pair.filter((cell) => isHidden(board, cell)).length;
  const turns = path.length - 2;
  return 1 + EFFORT.cell * pathLength(board, path) + EFFORT.turn * turns + EFFORT.hidden * hidden;
}

/** How much a special draws the eye. */
function pullOf({ name, count }: Special): number {
  if (name === 'bomb') return 3 + 600 / (count * count);
  return name === 'chick' || name === 'key' || name === 'rocket' || name === 'ivy' ? 3 : 0;
}

/** Pairs that take what the player is after come first, and then those that dig towards it. */
function interestIn(board: Board, pair: Pair): number {
  let interest = 1;
  for (const [cell, special] of board.specials) {
    const gap = Math.min(...pair.map((end) => distance(board, end, cell)));
    interest += pullOf(special) / (1 + 8 * gap * gap);
  }
  return interest;
}

/** Each legal pair is spotted after a random time of its own, and the first that matters is taken. */
export function planPair(board: Board, pace: number, random: Random): Plan {
  const glance = GLANCE_SECONDS * (countPairs(board) + 2);
  const spotted = [...moves(board)].map((pair) => {
    const luck = -Math.log((nextInt(random, 1e6) + 1) / 1e6);
    const seconds = glance * effortOf(board, pair) * luck;
    return { pair, seconds, rank: seconds / interestIn(board, pair) };
  });
  const { pair, seconds } = spotted.reduce((best, next) => (next.rank < best.rank ? next : best));
  const soonest = Math.min(...spotted.map(({ seconds }) => seconds));
  const search = Math.min(seconds, PATIENCE * soonest);
  return { pair, ticks: Math.round(pace * (TAP_SECONDS + search) * TICKS_PER_SECOND) };
}
