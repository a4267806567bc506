import { opposite, PASS, type Colour, type Move, type Point } from '../rules/board';
import { colourOfMove, toMove, type Transcript } from '../rules/game';
import type { RuleSet } from '../rules/lines';

export { MAX_SIZE, MIN_SIZE } from '../rules/board';
export type { Colour, Point };

/**
 * The stones need not come from a legal order of moves, but nobody has five in a row yet. Each list
 * is best given in the order of play: like a person, the engine looks first near the latest stones.
 */
export interface Position {
  size: number;
  rule: RuleSet;
  black: Point[];
  white: Point[];
  toMove: Colour;
}

export function emptyPosition(size: number, rule: RuleSet): Position {
  return { size, rule, black: [], white: [], toMove: 'black' };
}

export function afterMove(position: Position, point: Move): Position {
  if (point === PASS) return { ...position, toMove: opposite(position.toMove) };
  return position.toMove === 'black'
    ? { ...position, black: [...position.black, point], toMove: 'white' }
    : { ...position, white: [...position.white, point], toMove: 'black' };
}

/** A game as the engine takes it. Stones stay in the order played, since it looks at the latest. */
export function positionOf(game: Transcript): Position {
  const stones = (colour: Colour): Point[] => [
    ...game.setup[colour],
    ...game.moves.filter((move, index) => move !== PASS && colourOfMove(game, index) === colour),
  ];
  return {
    size: game.size,
    rule: game.rule,
    black: stones('black'),
    white: stones('white'),
    toMove: toMove(game),
  };
}
