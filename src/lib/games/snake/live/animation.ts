import { untrack } from 'svelte';
import type { Play } from '$lib/shell/contract/play';
import { reducedMotion } from '$lib/ui/theme';
import type { Splash } from '../board/effects';
import { intendedAngle, swing } from '../board/expression';
import { LUMP_STEPS, type Motion } from '../board/scene';
import { fieldOf, isDuel, type SnakeTypes } from '../rules';
import { table } from '../rules/options';
import { beatTicks } from '../rules/step';

const ENDING_MS = 650;

/**
 * Gives `show` the motion of each frame, until it is stopped. Motion follows the game's clock, so it
 * stops in a pause and keeps pace with a replay; only the ending, after that clock, takes real time.
 */
export function animate(play: Play<SnakeTypes>, show: (motion: Motion) => void): () => void {
  const isScored = untrack(() => table(play.run.options).by === 'score');
  let splashes: Splash[] = [];
  let angles = new Map<number, number>();
  let [lastClock, endedAt, endingFrame] = [-Infinity, -Infinity, 0];

  function draw(intoTick: number): void {
    cancelAnimationFrame(endingFrame);
    const state = fieldOf(play.state);
    const calm = reducedMotion();
    const isCountingIn = isDuel(play.state) && play.state.phase === 'countdown';
    const moving = state.started && !state.ending && !isCountingIn;
    const fraction = moving ? intoTick : 0;
    const clock = state.ticks + fraction;
    const eased = moving && !calm ? 1 - Math.exp(-Math.abs(clock - lastClock) / 1.6) : 1;
    angles = new Map(
      state.snakes.map((snake) => {
        const intended = intendedAngle(snake);
        const angle = angles.get(snake.id) ?? intended;
        return [snake.id, angle + eased * swing(angle, intended)];
      }),
    );
    lastClock = clock;
    splashes = splashes.filter(
      ({ tick }) => clock >= tick && clock < tick + LUMP_STEPS * beatTicks(state),
    );
    const ended = calm ? 1 : Math.min(1, (performance.now() - endedAt) / ENDING_MS);
    show({ fraction, angles, splashes, ended, calm });
    if (state.ending && ended < 1) endingFrame = requestAnimationFrame(() => draw(0));
  }

  const stops = [
    play.onEvent((event) => {
      const { ticks, sinceStep, ending } = fieldOf(play.state);
      if ('points' in event) {
        const points = isScored ? event.points : 0;
        splashes = [...splashes, { ...event, points, tick: ticks - sinceStep }];
      }
      if (ending) endedAt = performance.now();
    }),
    play.onFrame((fraction) => untrack(() => draw(fraction))),
    () => cancelAnimationFrame(endingFrame),
  ];
  untrack(() => draw(0));
  return () => stops.forEach((stop) => stop());
}
