import { DX, DY, EXIT, OUTSIDE, type Board, type Cell } from '../rules/board';
import { exitIsOpen } from '../rules/food';
import type { Crash, Snake, SnakeEvent, State } from '../rules/state';
import { ALARM, GOLD, POISON } from './art';
import { centreOf, disc, spriteScale, label, ring, stroke, upright, type Brush } from './brush';
import { WHITE } from './palette';
import { paintBump } from './sprites';

const CRUMB_TICKS = 36;

/** Something that has just happened on a cell: a meal, a toadstool, a rival's fall or a new wall. */
export interface Splash {
  kind: SnakeEvent['kind'];
  cell: Cell;
  points: number;
  tick: number;
  /** The snake that ate. */
  by?: number;
}

/** Rings that lead the eye: to the snake before it starts, and to the exit once it is open. */
export function paintBeacon(brush: Brush, state: State, phase: number): void {
  const { board, snakes, started, ending } = state;
  if (state.quota === null || ending || (started && !exitIsOpen(state))) return;
  const at = centreOf(board, started ? board.tiles.indexOf(EXIT) : snakes[0].head);
  upright(brush, at, spriteScale(brush), () => {
    for (const spread of started ? [phase, (phase + 0.5) % 1] : [0.2, 0.6]) {
      brush.context.globalAlpha = 1 - spread;
      ring(brush, 0.6 + 1.8 * spread, brush.palette.ink, 0.2);
      ring(brush, 0.6 + 1.8 * spread, started ? GOLD : brush.palette.snake.fill, 0.14);
    }
  });
}

function burst(brush: Brush, age: number, reach: number, colours: string[]): void {
  const distance = reach * (1 - (1 - age) ** 3);
  for (let index = 0; index < 9; index++) {
    const [angle, far] = [index * 0.7, distance * (index % 2 ? 1 : 0.7)];
    const colour = colours[index % colours.length];
    disc(brush, far * Math.cos(angle), far * Math.sin(angle), 0.1 * reach * (1 - age), colour);
  }
}

export function paintSplash(brush: Brush, { board }: State, splash: Splash, clock: number): void {
  const { palette } = brush;
  const age = (clock - splash.tick) / CRUMB_TICKS;
  if (age >= 1) return;
  upright(brush, centreOf(board, splash.cell), spriteScale(brush), () => {
    if (splash.kind === 'ate') burst(brush, age, 1.2, [palette.food.fill]);
    else burst(brush, age, 2, [splash.kind === 'poisoned' ? POISON : palette.wall.edge, WHITE]);
    if (splash.points === 0) return;
    brush.context.translate(0, -0.7 - 0.6 * age);
    brush.context.globalAlpha = 1 - age ** 3;
    label(brush, `${splash.points > 0 ? '+' : '−'}${Math.abs(splash.points)}`, 0.62, palette.ink);
  });
}

export function paintCheer(brush: Brush, { board, snakes }: State, age: number): void {
  const colours = [GOLD, brush.palette.snake.fill, brush.palette.food.fill];
  upright(brush, centreOf(board, snakes[0].head), 1, () => burst(brush, age, 3, colours));
}

/** Marks what was hit, and leaves the mark there. */
export function paintCrash(
  brush: Brush,
  board: Board,
  snake: Snake,
  crash: Crash,
  age: number,
): void {
  const head = centreOf(board, snake.head);
  const [dx, dy] = [DX[crash.direction], DY[crash.direction]];
  const contact = { x: head.x + 0.62 * dx, y: head.y + 0.62 * dy };
  const hit = crash.cell === OUTSIDE ? contact : centreOf(board, crash.cell);
  // The frame has no cells, so the stretch of it that was hit is marked by a bar.
  const mark =
    crash.cell === OUTSIDE
      ? `M${hit.x - 0.8 * dy} ${hit.y - 0.8 * dx}l${1.6 * dy} ${1.6 * dx}`
      : `M${hit.x - 0.5} ${hit.y - 0.5}h1v1h-1Z`;
  stroke(brush, mark, brush.palette.ink, 0.28);
  stroke(brush, mark, ALARM, 0.19);
  upright(brush, hit, 1, () => {
    brush.context.globalAlpha = 1 - age;
    ring(brush, 0.6 + 2 * age, ALARM, 0.2);
  });
  const pop = 1 + 0.7 * Math.sin(Math.PI * Math.min(1, 3 * age));
  upright(brush, contact, 0.8 * pop, () => paintBump(brush));
}
