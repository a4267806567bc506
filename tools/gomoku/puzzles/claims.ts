// What a puzzle claims, and how that is put to the test.
import { ANY_FIVE, ANY_FOUR_THREE } from '$lib/games/gomoku/engine/shared/shapes';
import { sideOf } from '$lib/games/gomoku/engine/cells';
import type { Engine } from '$lib/games/gomoku/engine/engine';
import { afterMove, positionOf, type Position } from '$lib/games/gomoku/engine/position';
import { findDefence, findWin } from '$lib/games/gomoku/puzzles/proof';
import type { Kind, Puzzle } from '$lib/games/gomoku/puzzles/puzzle';
import { PASS, pointsOf, type Point } from '$lib/games/gomoku/rules/board';
import { gameAfter, playOut, whyIllegal, type Transcript } from '$lib/games/gomoku/rules/game';
import { winningLines } from '$lib/games/gomoku/rules/lines';
import { pointName } from '$lib/games/gomoku/rules/notation';

export function positionAt(line: Transcript, count: number): Position {
  return positionOf({ ...line, moves: line.moves.slice(0, count) });
}

export function legalPoints(line: Transcript, count: number): Point[] {
  const game = gameAfter(line, count);
  return pointsOf(game, null).filter((point) => !whyIllegal(game, point));
}

/** By the game's rules alone. Null unless the line is legal and ends in the first mover's five. */
export function kindOfWin(line: Transcript): Kind | null {
  const played = playOut(line);
  const ending = played.ok ? played.value.ending : null;
  if (ending?.kind !== 'five' || ending.winner !== line.first || line.moves.length < 3) return null;
  const fives = (count: number): Point[] => {
    const game = gameAfter(line, count);
    const wins = (point: Point): boolean =>
      winningLines(game, line.rule, point, line.first).length > 0;
    return pointsOf(game, null).filter(wins);
  };
  const last = line.moves.length - 2;
  const [five, ...others] = fives(last);
  if (others.length === 0) return whyIllegal(gameAfter(line, last), five) ? 'trap' : null;
  return line.moves.every((_, count) => count % 2 === 0 || fives(count).length > 0)
    ? 'fours'
    : 'threats';
}

/** Whether the defender is under threat at every turn. */
export function isForcing(engine: Engine, line: Transcript): boolean {
  const side = sideOf(line.first);
  return line.moves.every((_, count) => {
    if (count % 2 === 0) return true;
    const board = engine.inspect(positionAt(line, count));
    return board.tally(side) & (ANY_FIVE | ANY_FOUR_THREE) || board.mustDefend(side ^ 1);
  });
}

/** Most moves lose at a glance, and a search that may go on would look for a quicker win. */
const GLANCE_NODES = 128;

export function loses(engine: Engine, position: Position, point: Point, nodes: number): boolean {
  const after = afterMove(position, point);
  return [GLANCE_NODES, nodes].some((budget) => findWin(engine, after, budget));
}

/** A defence that leaves less than this, about one chance in four, only puts off the loss. */
export const HOLDING_SCORE = -200;

/** The score that a move leaves its player with. */
export function scoreAfter(engine: Engine, from: Position, point: Point, nodes: number): number {
  return -(engine.analyse(afterMove(from, point), { nodes, needsScore: true })?.score ?? 0);
}

function faultOfDefence(engine: Engine, puzzle: Puzzle, nodes: number): string | null {
  const position = positionAt(puzzle, 0);
  const [defence] = puzzle.moves;
  if (puzzle.moves.length !== 1 || !playOut(puzzle).ok) return 'the line is not one legal move';
  const other = legalPoints(puzzle, 0).find(
    (point) => point !== defence && !loses(engine, position, point, nodes),
  );
  if (other !== undefined) return `${pointName(puzzle.size, other)} may hold too`;
  return scoreAfter(engine, position, defence, nodes) < HOLDING_SCORE ? 'the defence fails' : null;
}

/** A position so far won that any move will do is no puzzle. */
export function winsAfterPass(engine: Engine, start: Transcript, nodes: number): boolean {
  return !findDefence(engine, positionAt({ ...start, moves: [PASS] }, 1), nodes).holds;
}

function faultOfWin(engine: Engine, puzzle: Puzzle, nodes: number): string | null {
  if (kindOfWin(puzzle) !== puzzle.kind) return 'the line does not end as claimed';
  const win = findWin(engine, positionAt(puzzle, 0), nodes);
  if (!win) return 'no win is proved';
  if (win.plies < puzzle.moves.length) return 'there is a quicker win';
  if (winsAfterPass(engine, puzzle, nodes / 10)) return 'it wins even after a pass';
  for (let count = 1; count < puzzle.moves.length; count += 2) {
    const position = positionAt(puzzle, count);
    const defence = findDefence(engine, position, nodes);
    if (defence.holds) return `move ${count} can be answered`;
    if (count + defence.plies > puzzle.moves.length) return `move ${count} has a tougher answer`;
    // The engine lists the defences to a threat; this does not take its word for the list.
    if (engine.inspect(position).tally(sideOf(puzzle.first)) & ANY_FIVE) continue;
    if (!legalPoints(puzzle, count).every((point) => loses(engine, position, point, nodes)))
      return `move ${count} has an answer that was not tried`;
  }
  return null;
}

/** Proves a puzzle from nothing, or says what is wrong with it. */
export function faultOf(engine: Engine, puzzle: Puzzle, nodes: number): string | null {
  engine.forget();
  return (puzzle.kind === 'defend' ? faultOfDefence : faultOfWin)(engine, puzzle, nodes);
}
