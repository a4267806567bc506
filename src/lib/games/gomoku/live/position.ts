import type { Position } from '../engine/position';
import type { Colour, Point } from '../rules/board';
import { colourOfMove, toMove, type Transcript } from '../rules/game';

/** A game as the engine takes it. Stones stay in the order played, since it looks at the latest. */
export function positionOf(game: Transcript): Position {
  const stones = (colour: Colour): Point[] => [
    ...game.setup[colour],
    ...game.moves.filter((_, index) => colourOfMove(game, index) === colour),
  ];
  return {
    size: game.size,
    rule: game.rule,
    black: stones('black'),
    white: stones('white'),
    toMove: toMove(game),
  };
}
