import type { Random } from '$lib/core/random';
import type { GameTypes } from '$lib/core/rules';
import type { Board, Cell, Direction } from './board';
import type { Options } from './options';

/** A turn is its direction alone, which keeps a long log small. */
export type Action = Direction | 'giveUp';

export type Obstacle = 'wall' | 'self' | 'closedExit';

export interface Crash {
  kind: 'crashed';
  into: Obstacle;
  cell: Cell;
  direction: Direction;
}

export type Ending = Crash | { kind: 'escaped' | 'filled' | 'gaveUp' };

export type SnakeEvent =
  | { kind: 'turned' | 'exitOpened' | 'teleported' }
  | { kind: 'ate'; cell: Cell; points: number }
  | Ending;

export type Refusal = { kind: 'over' | 'reverse' | 'sameWay' | 'queueFull' | 'blocked' };

/** The snake is a chain through the board, so a step touches its two ends and nothing between. */
export interface Snake {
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
  /** For each cell, the direction in which the head last left it. */
  leftBy: Uint8Array;
  /** The cell that the tail gave up on the last step, if it moved. */
  vacated: Cell | null;
}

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
  snake: Snake;
  turns: Direction[];
  food: Cell[];
  eaten: number;
  /** Nothing moves, the clock included, until the first turn. */
  started: boolean;
  ticks: number;
  sinceStep: number;
  ending: Ending | null;
}

export interface SnakeTypes extends GameTypes {
  options: Options;
  state: State;
  action: Action;
  event: SnakeEvent;
  refusal: Refusal;
}
