export type Rule = 'freestyle' | 'standard' | 'renju';
export type Colour = 'black' | 'white';

/** `row * size + column`, with rows counted from the top. */
export type Point = number;

export const MIN_SIZE = 5;
export const MAX_SIZE = 20;

/** The stones need not come from a legal order of moves, but nobody has five in a row yet. */
export interface Position {
  size: number;
  rule: Rule;
  black: Point[];
  white: Point[];
  toMove: Colour;
}

export function emptyPosition(size: number, rule: Rule): Position {
  return { size, rule, black: [], white: [], toMove: 'black' };
}

export function afterMove(position: Position, point: Point): Position {
  return position.toMove === 'black'
    ? { ...position, black: [...position.black, point], toMove: 'white' }
    : { ...position, white: [...position.white, point], toMove: 'black' };
}
