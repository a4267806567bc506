import { cellOf, type Cell } from '$lib/games/gomoku/engine/cells';
import type { Engine } from '$lib/games/gomoku/engine/engine';
import { cellsOf } from '$lib/games/gomoku/engine/kernel-api';
import { emptyPosition } from '$lib/games/gomoku/engine/position';
import { NO_CELL } from '$lib/games/gomoku/engine/shared/grid';
import { PROVEN, winChance } from '$lib/games/gomoku/engine/shared/score';
import { ANY_FIVE } from '$lib/games/gomoku/engine/shared/shapes';
import { TRAINING_SIZE as SIZE, type TrainingGame } from './training-games';

/** The position after `ply` moves of a game, and what the network should say of it. */
export interface Sample {
  game: TrainingGame;
  ply: number;
  winChance: number;
  /** `NO_CELL` where the policy has nothing to learn. */
  best: Cell;
}

/** How much of a position's target comes from how the game went on, rather than from its search. */
const HINDSIGHT = 0.7;

/** A stray move says nothing of the position before it, so hindsight stops there. */
function targets({ moves, opening, best, scores }: TrainingGame): number[] {
  const chances = scores.map(winChance);
  for (let turn = scores.length - 2; turn >= 0; turn--) {
    if (moves[opening + turn] !== best[turn] || Math.abs(scores[turn]) >= PROVEN) continue;
    chances[turn] += HINDSIGHT * (1 - chances[turn + 1] - chances[turn]);
  }
  return chances;
}

/** Keeps only positions in which the search would consult the network. */
export function samplesOf(engine: Engine, game: TrainingGame): Sample[] {
  const chances = targets(game);
  const kernel = engine.load(emptyPosition(SIZE, game.rule));
  const samples: Sample[] = [];
  for (let ply = 0; ply < game.opening + game.scores.length; ply++) {
    const side = ply & 1;
    const turn = ply - game.opening;
    if (ply > 0) kernel.place(cellOf(game.moves[ply - 1], SIZE), side ^ 1);
    if (turn < 0 || kernel.tally(side ^ 1) & ANY_FIVE) continue;
    if (kernel.plainWin(side) || kernel.solveByFours(side)) continue;

    const best = cellOf(game.best[turn], SIZE);
    const listed = cellsOf(
      kernel,
      kernel.mustDefend(side) ? kernel.defences(side) : kernel.nearStones(),
    );
    const teaches = game.scores[turn] > -PROVEN && listed.includes(best);
    samples.push({ game, ply, winChance: chances[turn], best: teaches ? best : NO_CELL });
  }
  return samples;
}
