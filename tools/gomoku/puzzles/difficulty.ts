// A starting rating from four measures. The weights are a model's judgement, fitted to no players.
import type { Engine } from '$lib/games/gomoku/engine/engine';
import { afterMove, type Position } from '$lib/games/gomoku/engine/position';
import { findWin, MINING_NODES } from '$lib/games/gomoku/puzzles/proof';
import { lengthOf, type Kind } from '$lib/games/gomoku/puzzles/puzzle';
import { PASS } from '$lib/games/gomoku/rules/board';
import type { Transcript } from '$lib/games/gomoku/rules/game';
import { positionAt } from './claims';

const BASE: Record<Kind, number> = { fours: 600, threats: 700, defend: 800, trap: 900 };
const PER_MOVE = 130;
const PER_DOUBLING = 50;
const PER_SURPRISE = 60;
const LEAST_NODES = 128;
const LEAST_CHANCE = 0.005;

/** How often the budget must double before a fresh engine proves the win. */
function doublings(engine: Engine, position: Position): number {
  let count = 0;
  for (; LEAST_NODES * 2 ** count < MINING_NODES; count++) {
    engine.forget();
    if (findWin(engine, position, LEAST_NODES * 2 ** count)) break;
  }
  return count;
}

/** Minus the log of the chance that the policy, which does not read ahead, plays the whole solution. */
function surprise(engine: Engine, line: Transcript): number {
  return line.moves.reduce((sum, move, count) => {
    if (count % 2 === 1) return sum;
    const likely = engine.instinctiveMoves(positionAt(line, count));
    const chance = likely.find(({ point }) => point === move)?.chance ?? 0;
    return sum - (likely.length === 1 ? 0 : Math.log(Math.max(chance, LEAST_CHANCE)));
  }, 0);
}

/** A defence is as hard as seeing why the likeliest other move loses. */
export function rate(engine: Engine, line: Transcript, kind: Kind): number {
  let position = positionAt(line, 0);
  let moves = lengthOf(line);
  if (kind === 'defend') {
    const other = engine.instinctiveMoves(position).find(({ point }) => point !== line.moves[0]);
    position = afterMove(position, other?.point ?? PASS);
    moves = Math.min(9, ((findWin(engine, position, MINING_NODES)?.plies ?? Infinity) + 1) / 2);
  }
  const rating =
    BASE[kind] +
    PER_MOVE * (moves - 2) +
    PER_DOUBLING * doublings(engine, position) +
    PER_SURPRISE * surprise(engine, line) +
    // A crowded board hides more.
    2 * (line.setup.black.length + line.setup.white.length);
  return Math.round(rating / 10) * 10;
}
