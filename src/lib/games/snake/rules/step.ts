import { adjacent, EXIT, neighbour } from './board';
import { crashOf, obstacleTowards, type Move } from './collisions';
import { end } from './ending';
import { exitIsOpen, pointsPerFood, serveFood } from './food';
import { STEP_TICKS } from './options';
import { moveSnake } from './snake';
import type { Snake, SnakeEvent, State } from './state';
import { twistsOf } from './twists';
import type { Twist } from './twists/twist';

export function beatTicks(state: State): number {
  return STEP_TICKS[state.speed - 1];
}

function score(state: State, { id, head }: Snake): SnakeEvent {
  const points = twistsOf(state).reduce(
    (points, twist) => twist.worth?.(state, points) ?? points,
    pointsPerFood(state.speed),
  );
  state.score += points;
  return { kind: 'ate', cell: head, points, by: id };
}

function eat(state: State, snake: Snake, events: SnakeEvent[]): void {
  const { food } = state;
  food.splice(food.indexOf(snake.head), 1);
  snake.eaten++;
  events.push(snake.isRival ? { kind: 'snatched' } : score(state, snake));
  if (state.quota === null && snake.length === state.foodCells.length) {
    events.push(end(state, { kind: 'filled' }));
    return;
  }
  snake.growth++;
  serveFood(state);
  if (exitIsOpen(state)) events.push({ kind: 'exitOpened' });
  for (const twist of twistsOf(state)) twist.afterMeal?.(state, snake, events);
}

function take(state: State, { snake, direction, to }: Move, events: SnakeEvent[]): void {
  const { board } = state;
  // Another snake may have come out of a portal there on this very step.
  snake.resting = state.snakes.length > 1 && obstacleTowards(state, snake, direction) !== null;
  if (snake.resting) return;
  const twists = twistsOf(state);
  const ahead = adjacent(board, snake.head, direction);
  moveSnake(
    snake,
    direction,
    twists.reduce((cell, twist) => twist.lead?.(state, cell) ?? cell, to),
  );
  if (snake.head !== ahead && !snake.isRival) events.push({ kind: 'teleported' });
  for (const twist of twists) twist.afterMove?.(state, snake, events);
  if (board.tiles[snake.head] === EXIT) events.push(end(state, { kind: 'escaped' }));
  else if (state.food.includes(snake.head)) eat(state, snake, events);
}

/** Deals with every crash, and gives the moves that go ahead. */
function survivors(state: State, moves: Move[], events: SnakeEvent[]): Move[] {
  const crashes = moves.map((move) => crashOf(state, move, moves));
  crashes.forEach((crash, at) => {
    const { snake } = moves[at];
    if (!crash) return;
    // Once the run has ended, a rival stays where the player hit it, and scores nothing.
    const absorbs = (twist: Twist): boolean => twist.absorb?.(state, snake, crash, events) ?? false;
    if (!state.ending && twistsOf(state).some(absorbs)) return;
    snake.crash = crash;
    if (!state.ending) events.push(end(state, crash));
  });
  return moves.filter((_, at) => !crashes[at]);
}

/** Moves the players' snakes and, if a beat is due, all else. */
export function step(state: State, events: SnakeEvent[]): void {
  const beating = state.sinceBeat >= beatTicks(state) ? twistsOf(state) : null;
  for (const twist of beating ?? []) twist.beforeBeat?.(state);
  const moves = state.snakes
    .filter(({ isRival }) => beating || !isRival)
    .map((snake): Move => {
      const direction = snake.turns.shift() ?? snake.heading;
      return { snake, direction, to: neighbour(state.board, snake.head, direction) };
    });
  const going = survivors(state, moves, events);
  if (state.ending) return;

  state.sinceStep = 0;
  for (const move of going) if (!state.ending) take(state, move, events);
  if (!beating || state.ending) return;
  state.beats++;
  state.sinceBeat = 0;
  for (const twist of beating) twist.afterBeat?.(state);
  // Snakes that had filled the board may since have made room.
  if (state.food.length === 0) serveFood(state);
}
