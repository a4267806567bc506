import type { Analysis, Engine, Options } from '../engine';
import { movesToEnd, PROVEN, WIN, winChance } from '../shared/score';
import { opposite } from '../../rules/board';
import { afterMove, type Point, type Position } from '../position';
import type { Line } from './advice';

/** Short of a proof, nothing is called certain. */
const SUREST = 0.99;
const UNPROVEN_LINE_LENGTH = 7;
const MAX_LINE_LENGTH = 61;
/** Enough to read a move back from the table, or to find it again. */
const NODES_PER_LINE_MOVE = 3000;

/** The expected play of both sides, starting with the analysed move. A win runs to its five. */
export function expectedLine(engine: Engine, start: Position, first: Analysis): Point[] {
  const length = Math.abs(first.score) >= PROVEN ? MAX_LINE_LENGTH : UNPROVEN_LINE_LENGTH;
  const line: Point[] = [];
  let position = start;
  for (let next: Analysis | null = first; next;) {
    line.push(next.point);
    if (next.score === WIN - 1 || line.length === length) break;
    position = afterMove(position, next.point);
    next = engine.analyse(position, { nodes: NODES_PER_LINE_MOVE });
  }
  return line;
}

/** The best line that starts with none of these points; null if no other is worth a thought. */
export function findLine(
  engine: Engine,
  position: Position,
  without: Point[],
  options: Options,
): Line | null {
  const analysis = engine.analyse(position, { ...options, without, needsScore: true });
  if (!analysis) return null;
  const { score, depth } = analysis;
  const winner = score > 0 ? position.toMove : opposite(position.toMove);
  return {
    moves: expectedLine(engine, position, analysis),
    score,
    chance: Math.max(1 - SUREST, Math.min(winChance(score), SUREST)),
    depth,
    forcedWin: Math.abs(score) >= PROVEN ? { winner, moves: movesToEnd(score) } : null,
  };
}
