import { exitIsOpen } from '../rules/food';
import { stepTicks } from '../rules/move';
import type { State } from '../rules/state';
import { centreOf, spriteScale, upright, type Brush } from './brush';
import { paintBeacon, paintCheer, paintCrash, paintCrumbs, type Meal } from './effects';
import { faceOf, intendedAngle } from './expression';
import { paintApple, paintDoors } from './sprites';
import { paintBody, paintHead } from './snake';
import { headPoints, spineOf } from './spine';

const RIPPLE_TICKS = 60;
/** A swallowed apple shows for this many steps. */
export const LUMP_STEPS = 14;

/** What a moving picture adds to a state. */
export interface Motion {
  /** How far the clock is into the next tick, from 0 to 1. */
  fraction: number;
  /** Where the head points, in radians. */
  angle: number;
  meals: Meal[];
  /** How far the ending has played out, from 0 to 1. */
  ended: number;
  /** Leaves out all motion but the snake's. */
  calm: boolean;
}

function atRest(state: State): Motion {
  return { fraction: 0, angle: intendedAngle(state), meals: [], ended: 1, calm: true };
}

/** Wipes the canvas, and paints all that moves. */
export function paintScene(brush: Brush, state: State, motion = atRest(state)): void {
  const { context } = brush;
  const { board, snake, ending } = state;
  const { fraction, angle, meals, ended, calm } = motion;
  const clock = state.ticks + fraction;
  const period = stepTicks(state);
  let progress = Math.min(1, (state.sinceStep + fraction) / period);
  if (ending?.kind === 'filled') progress = Math.min(1, 5 * ended);
  if (ending?.kind === 'escaped') progress = ended * (snake.length + 1);
  const ages = meals.map((meal) => (clock - meal.tick) / period);
  const swallowing = !ending && ages.some((age) => age < 1);

  context.save();
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();

  const size = spriteScale(brush);
  const apple = (): void => paintApple(brush);
  for (const cell of state.food) upright(brush, centreOf(board, cell), size, apple);
  if (swallowing) upright(brush, centreOf(board, snake.head), size * (1 - progress ** 2), apple);
  paintBeacon(brush, state, calm ? 0.4 : (clock / RIPPLE_TICKS) % 1);

  const spine = spineOf(board, snake, progress);
  const lumps = ages.map((age) => ({ behind: Math.max(0, age - 1), size: 1 - age / LUMP_STEPS }));
  const face = faceOf(state, angle, progress, swallowing);
  context.save();
  if (board.wraps) context.clip(new Path2D(`M0 0H${board.width}V${board.height}H0Z`));
  paintBody(brush, spine, lumps);
  for (const at of headPoints(spine)) paintHead(brush, at, face, Math.min(size, 1.15));
  context.restore();

  paintDoors(brush, board, exitIsOpen(state));
  const lastMeal = meals.at(-1);
  if (lastMeal && !ending && !calm) paintCrumbs(brush, board, lastMeal, clock);
  if (ending?.kind === 'crashed') paintCrash(brush, state, ending, ended);
  else if (ending && ending.kind !== 'gaveUp') paintCheer(brush, state, ended);
}
