import { ANY_FIVE, Board } from '$lib/games/gomoku/engine/board/board';
import { Budget } from '$lib/games/gomoku/engine/search/budget';
import { allCells, cellOf, type Cell, type Side } from '$lib/games/gomoku/engine/board/grid';
import { MoveLists } from '$lib/games/gomoku/engine/search/moves';
import { offsetKind } from '$lib/games/gomoku/engine/eval/policy';
import { emptyPosition } from '$lib/games/gomoku/engine/position';
import { PROVEN, winChance } from '$lib/games/gomoku/engine/eval/score';
import { FourSolver } from '$lib/games/gomoku/engine/solve/four-solver';
import { CROSSING_TERMS, TERMS } from '$lib/games/gomoku/engine/eval/terms';
import { mustDefend, plainWin } from '$lib/games/gomoku/engine/board/threats';
import { TRAINING_SIZE as SIZE, type TrainingGame } from './training-games';

export interface ValueSample {
  /** Pairs of a term and its count. The opponent's terms are numbered after the mover's. */
  counts: Int16Array;
  winChance: number;
}

/** For each move: the mover's crossing, the opponent's, and its offsets from the last two stones. */
export const MOVE_FIELDS = 4;

export interface PolicySample {
  moves: Uint16Array;
  best: number;
}

export interface Samples {
  values: ValueSample[];
  /** In free play, and when defending. */
  policies: PolicySample[][];
}

/** How much of a position's target comes from how the game went on, rather than from its search. */
const HINDSIGHT = 0.7;

const board = new Board();
const lists = new MoveLists(board);
const solver = new FourSolver(board, new Budget(() => 0));
const cells = allCells(SIZE);

function countTerms(side: Side): Int16Array {
  const counts = new Int16Array(2 * TERMS);
  for (const cell of cells) {
    for (const term of CROSSING_TERMS[board.crossing(cell, side)]) counts[term]++;
    for (const term of CROSSING_TERMS[board.crossing(cell, side ^ 1)]) counts[TERMS + term]++;
  }
  return counts;
}

board.load(emptyPosition(SIZE, 'freestyle'));
const EMPTY_COUNTS = countTerms(0);

function valueSample(side: Side, winChance: number): ValueSample {
  const pairs: number[] = [];
  countTerms(side).forEach((count, term) => {
    if (count !== EMPTY_COUNTS[term]) pairs.push(term, count - EMPTY_COUNTS[term]);
  });
  return { counts: Int16Array.from(pairs), winChance };
}

function policySample(side: Side, end: number, best: Cell): PolicySample {
  const listed = lists.entries.subarray(lists.start(), end);
  const moves = new Uint16Array(listed.length * MOVE_FIELDS);
  listed.forEach((cell, index) => {
    moves[index * MOVE_FIELDS] = board.crossing(cell, side);
    moves[index * MOVE_FIELDS + 1] = board.crossing(cell, side ^ 1);
    moves[index * MOVE_FIELDS + 2] = offsetKind(board.recent(0), cell);
    moves[index * MOVE_FIELDS + 3] = offsetKind(board.recent(1), cell);
  });
  return { moves, best: listed.indexOf(best) };
}

/** A stray move says nothing of the position before it, so hindsight stops there. */
function targets({ moves, opening, best, scores }: TrainingGame): number[] {
  const chances = scores.map(winChance);
  for (let turn = scores.length - 2; turn >= 0; turn--) {
    if (moves[opening + turn] !== best[turn] || Math.abs(scores[turn]) >= PROVEN) continue;
    chances[turn] += HINDSIGHT * (1 - chances[turn + 1] - chances[turn]);
  }
  return chances;
}

/** Keeps only positions in which the search would consult the weights. */
export function addSamples(samples: Samples, game: TrainingGame): void {
  const chances = targets(game);
  board.load(emptyPosition(SIZE, 'freestyle'));
  for (let ply = 0; ply < game.opening + game.scores.length; ply++) {
    const side = ply & 1;
    const turn = ply - game.opening;
    if (ply > 0) board.place(cellOf(game.moves[ply - 1], SIZE), side ^ 1);
    if (turn < 0 || board.tally(side ^ 1) & ANY_FIVE) continue;
    if (plainWin(board, side) || solver.solve(side)) continue;

    samples.values.push(valueSample(side, chances[turn]));
    if (game.scores[turn] <= -PROVEN) continue;
    const defending = mustDefend(board, side);
    const end = defending ? lists.defences(side) : lists.nearStones();
    const sample = policySample(side, end, cellOf(game.best[turn], SIZE));
    if (sample.best >= 0) samples.policies[defending ? 1 : 0].push(sample);
  }
}
