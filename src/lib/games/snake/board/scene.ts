import { exitIsOpen } from '../rules/food';
import { stepTicks } from '../rules/move';
import type { SnakeEvent, State } from '../rules/state';
import { centreOf, emphasis, upright, type Brush } from './brush';
import { paintBeacon, paintCheer, paintCrash, paintCrumbs, type Meal } from './effects';
import { faceOf, intendedAngle, swing } from './expression';
import { paintApple, paintDoors } from './sprites';
import { paintBody, paintHead } from './snake';
import { headPoints, spineOf } from './spine';

const ENDING_MS = 650;
const RIPPLE_TICKS = 60;
/** A swallowed apple shows for this many steps. */
const LUMP_STEPS = 14;

/**
 * Paints all that moves. Its effects run on the game's clock, so they stop in a pause and keep pace
 * with a replay; only the ending, when that clock has stopped, runs on real time.
 */
export class Scene {
  #meals: Meal[] = [];
  #angle = 0;
  #clock = -Infinity;
  #endedAt = -Infinity;

  hear(event: SnakeEvent, state: State, now: number): void {
    if (event.kind === 'ate') this.#meals.push({ ...event, tick: state.ticks - state.sinceStep });
    if (state.ending) this.#endedAt = now;
  }

  /** Returns whether the ending needs more frames. `calm` leaves out all motion but the snake's. */
  paint(brush: Brush, state: State, fraction: number, now: number, calm: boolean): boolean {
    const { board, snake, ending } = state;
    const moving = state.started && !ending;
    const clock = state.ticks + (moving ? fraction : 0);
    const ended = calm ? 1 : Math.min(1, (now - this.#endedAt) / ENDING_MS);
    const period = stepTicks(state);
    let progress = Math.min(1, (state.sinceStep + clock - state.ticks) / period);
    if (ending?.kind === 'filled') progress = Math.min(1, 5 * ended);
    if (ending?.kind === 'escaped') progress = ended * (snake.length + 1);

    this.#turnHead(state, clock, moving && !calm);
    const steps = (meal: Meal): number => (clock - meal.tick) / period;
    this.#meals = this.#meals.filter((meal) => clock >= meal.tick && steps(meal) < LUMP_STEPS);
    const swallowing = !ending && this.#meals.some((meal) => steps(meal) < 1);

    const size = emphasis(brush);
    for (const cell of state.food)
      upright(brush, centreOf(board, cell), size, () => paintApple(brush));
    if (swallowing) {
      upright(brush, centreOf(board, snake.head), size * (1 - progress ** 2), () =>
        paintApple(brush),
      );
    }
    paintBeacon(brush, state, calm ? 0.4 : (clock / RIPPLE_TICKS) % 1);

    const spine = spineOf(board, snake, progress);
    const lumps = this.#meals.map((meal) => ({
      behind: Math.max(0, steps(meal) - 1),
      size: 1 - steps(meal) / LUMP_STEPS,
    }));
    const face = faceOf(state, this.#angle, progress, swallowing);
    brush.context.save();
    if (board.wraps) brush.context.clip(new Path2D(`M0 0H${board.width}V${board.height}H0Z`));
    paintBody(brush, spine, lumps);
    for (const at of headPoints(spine)) paintHead(brush, at, face, Math.min(size, 1.15));
    brush.context.restore();

    paintDoors(brush, board, exitIsOpen(state));
    const lastMeal = this.#meals.at(-1);
    if (lastMeal && moving && !calm) paintCrumbs(brush, board, lastMeal, clock);
    if (ending?.kind === 'crashed') paintCrash(brush, state, ending, ended);
    else if (ending && ending.kind !== 'gaveUp') paintCheer(brush, state, ended);
    return ending !== null && ended < 1;
  }

  #turnHead(state: State, clock: number, eased: boolean): void {
    const passed = Math.abs(clock - this.#clock);
    const share = eased ? 1 - Math.exp(-passed / 1.6) : 1;
    this.#angle += share * swing(this.#angle, intendedAngle(state));
    this.#clock = clock;
  }
}
