import type { Random } from '$lib/core/random';
import type { Board, Cell, Direction } from './board';
import type { Level, TwistName } from './options';

/** A turn is its direction alone, which keeps a long log small. A boost lasts until `ease`. */
export type Action = Direction | 'boost' | 'ease' | 'giveUp';

export type Obstacle =
  'wall' | 'self' | 'closedExit' | 'snake' | 'headOn' | 'door' | 'arrow' | 'beetle';

export interface Crash {
  kind: 'crashed';
  into: Obstacle;
  cell: Cell;
  direction: Direction;
}

export type Ending = Crash | { kind: 'escaped' | 'filled' | 'picked' | 'gaveUp' };

export type SnakeEvent =
  | { kind: 'turned' | 'exitOpened' | 'teleported' | 'boosted' | 'bumped' }
  | { kind: 'spedUp' | 'snatched' | 'keyTaken' | 'unlocked' }
  /** `by` is the snake's `id`. */
  | { kind: 'ate'; cell: Cell; points: number; by: number }
  | { kind: 'rivalDown' | 'walled' | 'poisoned'; cell: Cell; points: number }
  | Ending;

export type Refusal = { kind: 'over' | 'reverse' | 'sameWay' | 'queueFull' | 'blocked' | 'notNow' };

/** The snake is a chain through the board, so a step touches its two ends and nothing between. */
export interface Snake {
  /** A player's seat. A rival's tells it from the others. */
  id: number;
  /** Whether the rules steer it. */
  isRival: boolean;
  head: Cell;
  tail: Cell;
  /** The cells that it covers. */
  length: number;
  /** The steps for which the tail will yet stay where it is. */
  growth: number;
  /** The direction of the last step. */
  heading: Direction;
  /** 1 where the snake lies. */
  covers: Uint8Array;
  /** For each cell, the direction in which the head last left it, and the cell that it went to. */
  leftBy: Uint8Array;
  leftFor: Int16Array;
  /** The cell that the tail gave up on the last step, if it moved. */
  vacated: Cell | null;
  /** It stayed where it was on the last step. */
  resting: boolean;
  turns: Direction[];
  eaten: number;
  /** The beats for which poison will yet turn its steering round. */
  dizzy: number;
  crash: Crash | null;
}

/** A beetle or a wandering fruit, with the way that it last went and the tick at which it did. */
export interface Walker {
  cell: Cell;
  way: Direction;
  movedAt: number;
}

/** What the twists keep. Each part stays as it began unless its twist is in play. */
export interface Things {
  /** The twists' own generator, so that none of them changes where food is offered. */
  random: Random;
  boosting: boolean;
  /** The steps in a row that were begun with the boost held, counting the one under way. */
  boostedSteps: number;
  poison: Cell[];
  /** The fruit that has moved since it was served. */
  wanderers: Walker[];
  rivalry: Level;
  /** For each rival that is off the board, the beat from which it may come on. */
  comebacks: { id: number; beat: number }[];
  keys: Cell[];
  beetles: Walker[];
}

/** One board in play. */
export interface State {
  board: Board;
  /** Every cell where food may appear. */
  foodCells: Int16Array;
  /** How much food lies on the board at a time. */
  servings: number;
  /** How much food opens the exit; null on a board without one. */
  quota: number | null;
  speed: number;
  random: Random;
  /** The players' come first. */
  snakes: Snake[];
  food: Cell[];
  score: number;
  twists: (TwistName | 'keys' | 'arrows' | 'beetles')[];
  things: Things;
  /** Nothing moves, the clock included, until the first turn. */
  started: boolean;
  ticks: number;
  sinceStep: number;
  /** A beat is a step of all but the players. Under a boost, they take two steps to a beat. */
  beats: number;
  sinceBeat: number;
  ending: Ending | null;
}
