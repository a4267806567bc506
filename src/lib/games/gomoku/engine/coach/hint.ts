import { opposite } from '../../rules/board';
import type { Hint, Reason } from './advice';
import { ANY_WINNING_FOUR, MAKES_FIVE, PLAIN_FOUR } from '../shared/shapes';
import { times, type Limits } from '../search/limits';
import { isThree } from '../kernel-api';
import type { Analysis, Engine } from '../engine';
import { cellOf, DIRECTIONS, sideOf } from '../cells';
import type { Position } from '../position';
import { movesToEnd, PROVEN, WIN } from '../shared/score';

function reasonFor(
  engine: Engine,
  position: Position,
  { point, score }: Analysis,
  limits: Limits,
): Reason {
  const board = engine.inspect(position);
  const cell = cellOf(point, position.size);
  const side = sideOf(position.toMove);
  if (score === WIN - 1) return { kind: 'wins' };
  if (board.threat(cell, side ^ 1) === MAKES_FIVE) return { kind: 'blocks-four' };
  if (score >= PROVEN) return { kind: 'forced-win', moves: movesToEnd(score) };
  if (score <= -PROVEN) return { kind: 'holds-longest', moves: movesToEnd(score) };
  if (board.threat(cell, side) >= PLAIN_FOUR) return { kind: 'makes-four' };
  if (board.tally(side ^ 1) & ANY_WINNING_FOUR) return { kind: 'blocks-three' };
  if (DIRECTIONS.some((direction) => isThree(board.shape(cell, side, direction)))) {
    return { kind: 'makes-three' };
  }
  const ifPassed = engine.analyse({ ...position, toMove: opposite(position.toMove) }, limits);
  return { kind: ifPassed && ifPassed.score >= PROVEN ? 'stops-forced-win' : 'builds' };
}

/** Spends up to five times `glance`: four on the move, one on what the opponent threatens. */
export function findHint(engine: Engine, position: Position, glance: Limits): Hint | null {
  const analysis = engine.analyse(position, { ...times(glance, 4), needsScore: true });
  return (
    analysis && { point: analysis.point, reason: reasonFor(engine, position, analysis, glance) }
  );
}
