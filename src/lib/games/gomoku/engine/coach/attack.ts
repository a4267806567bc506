import {
  DOUBLE_THREE,
  FOUR_THREE,
  MAKES_FIVE,
  OPEN_FOUR,
  PLAIN_FOUR,
  WINNING_FOUR,
} from '../shared/shapes';
import { cellOf, DIRECTIONS, sideOf } from '../cells';
import type { Engine } from '../engine';
import { afterMove, type Point, type Position } from '../position';
import type { Attack } from './advice';

/** Names a winning line of the side to move, as a player would. */
export function attackOf(engine: Engine, start: Position, line: Point[]): Attack {
  const side = sideOf(start.toMove);
  const threats = line.flatMap((point, ply) => {
    if (ply % 2 === 1) return [];
    const board = engine.inspect(line.slice(0, ply).reduce(afterMove, start));
    const cell = cellOf(point, start.size);
    const isOpenFour = DIRECTIONS.some((along) => board.shape(cell, side, along) === OPEN_FOUR);
    return { makes: board.threat(cell, side), isOpenFour };
  });
  const [{ makes, isOpenFour }] = threats;

  function kind(): Attack['kind'] {
    if (makes === MAKES_FIVE) return 'five';
    if (makes === WINNING_FOUR) return isOpenFour ? 'open-four' : 'double-four';
    // A single four wins at once only where its block is forbidden.
    if (threats.length === 2) return 'trap';
    if (makes === FOUR_THREE && threats.length === 3) return 'four-three';
    if (makes === DOUBLE_THREE) return 'double-three';
    return threats.every((threat) => threat.makes >= PLAIN_FOUR) ? 'fours' : 'threats';
  }
  return { kind: kind(), line };
}
