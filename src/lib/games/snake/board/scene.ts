import { exitIsOpen } from '../rules/food';
import { stepTicks } from '../rules/move';
import type { Snake, State } from '../rules/state';
import { beatTicks } from '../rules/step';
import { isAtFullBoost } from '../rules/twists/boost';
import { GOLD, type Art } from './art';
import { centreOf, spriteScale, stroke, type Brush } from './brush';
import { paintBeacon, paintCheer, paintCrash, paintSplash } from './effects';
import type { Splash } from './effects';
import { faceOf, intendedAngle } from './expression';
import { coatOf, WHITE } from './palette';
import { paintPointers } from './pointers';
import { paintBody, paintHead } from './snake';
import { headPoints, pathOf, spineOf } from './spine';
import { paintGateways } from './sprites';
import { paintAt, paintThings } from './things';

const RIPPLE_TICKS = 60;
/** A swallowed apple shows for this many steps. */
export const LUMP_STEPS = 14;

/** What a moving picture adds to a state. */
export interface Motion {
  /** How far the clock is into the next tick, from 0 to 1. */
  fraction: number;
  /** By a snake's id, where its head points, in radians. */
  angles: Map<number, number>;
  splashes: Splash[];
  /** How far the ending has played out, from 0 to 1. */
  ended: number;
  /** Leaves out all motion but the snakes'. */
  calm: boolean;
}

const AT_REST: Motion = { fraction: 0, angles: new Map(), splashes: [], ended: 1, calm: true };

function progressOf(state: State, snake: Snake, { fraction, ended }: Motion): number {
  const kind = state.ending?.kind;
  if (kind === 'escaped') return ended * (snake.length + 1);
  if (snake.resting || kind === 'crashed') return 1;
  if (kind === 'filled' || kind === 'picked') return Math.min(1, 5 * ended);
  const [since, period] = snake.isRival
    ? [state.sinceBeat, beatTicks(state)]
    : [state.sinceStep, stepTicks(state)];
  return Math.min(1, (since + fraction) / period);
}

function paintSnake(brush: Brush, state: State, snake: Snake, fruit: Art, motion: Motion): void {
  const { board, ticks, ending, things } = state;
  const progress = progressOf(state, snake, motion);
  const ages = motion.splashes
    .filter(({ by }) => by === snake.id)
    .map(({ tick }) => (ticks + motion.fraction - tick) / stepTicks(state));
  const swallowing = !ending && ages.some((age) => age < 1);
  const size = spriteScale(brush);
  if (swallowing) paintAt(brush, fruit, centreOf(board, snake.head), size * (1 - progress ** 2));

  const coat = coatOf(brush.palette, snake.id);
  const spine = spineOf(board, snake, progress);
  if (things.boosting && !snake.isRival && !ending) {
    const [glow, width] = isAtFullBoost(state) ? [GOLD, 1.25] : [`${WHITE}a0`, 1.05];
    stroke(brush, pathOf(spine, spine.tail, spine.head), glow, width);
  }
  const lumps = ages
    .filter((age) => age < LUMP_STEPS)
    .map((age) => ({ behind: Math.max(0, age - 1), size: 1 - age / LUMP_STEPS }));
  paintBody(brush, coat, spine, lumps);
  const angle = motion.angles.get(snake.id) ?? intendedAngle(snake);
  const face = faceOf(state, snake, { angle, progress, swallowing });
  for (const at of headPoints(spine)) paintHead(brush, coat, at, face, Math.min(size, 1.15));
}

/** Wipes the canvas, and paints all that moves. */
export function paintScene(brush: Brush, state: State, fruit: Art, motion = AT_REST): void {
  const { context } = brush;
  const { board, snakes, ending } = state;
  const { fraction, splashes, ended, calm } = motion;
  const clock = state.ticks + fraction;

  context.save();
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();

  paintThings(brush, state, fruit, clock);
  paintBeacon(brush, state, calm ? 0.4 : (clock / RIPPLE_TICKS) % 1);
  context.save();
  if (board.wraps) context.clip(new Path2D(`M0 0H${board.width}V${board.height}H0Z`));
  for (const snake of snakes.toReversed()) paintSnake(brush, state, snake, fruit, motion);
  context.restore();
  paintGateways(brush, board, exitIsOpen(state));

  if (motion !== AT_REST) paintPointers(brush, state);
  if (!ending && !calm) for (const splash of splashes) paintSplash(brush, state, splash, clock);
  for (const snake of snakes) if (snake.crash) paintCrash(brush, board, snake, snake.crash, ended);
  if (ending && ending.kind !== 'gaveUp' && ending.kind !== 'crashed')
    paintCheer(brush, state, ended);
}
