import type { Cell, Direction } from '../board';
import type { Crash, Obstacle, Snake, SnakeEvent, State } from '../state';

/** One change to the plain game. A hook that returns nothing changes the state in place. */
export interface Twist {
  /** Before the first food is served, and once it has been. */
  setUp?(state: State): void;
  afterSetUp?(state: State): void;
  /** The direction that a player's key means. */
  steer?(snake: Snake, direction: Direction): Direction;
  /** The ticks that a player's step takes. */
  pace?(state: State, ticks: number): number;
  /** What a snake would run into on a cell of the floor. */
  bar?(state: State, from: Cell, to: Cell, direction: Direction): Obstacle | null;
  /** Where a snake that enters a cell comes out. */
  lead?(state: State, cell: Cell): Cell;
  /** Deals with a crash that is not to end the run, and tells whether it did. */
  absorb?(state: State, snake: Snake, crash: Crash, events: SnakeEvent[]): boolean;
  afterMove?(state: State, snake: Snake, events: SnakeEvent[]): void;
  /** What a player's fruit is worth. */
  worth?(state: State, points: number): number;
  /** After any snake has eaten, and more food is served. */
  afterMeal?(state: State, snake: Snake, events: SnakeEvent[]): void;
  /** Before anything moves on a beat, and after the snakes have. */
  beforeBeat?(state: State): void;
  afterBeat?(state: State): void;
}
