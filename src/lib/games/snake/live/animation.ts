import { untrack } from 'svelte';
import type { Play } from '$lib/shell/contract/play';
import { reducedMotion } from '$lib/ui/theme';
import type { Meal } from '../board/effects';
import { intendedAngle, swing } from '../board/expression';
import { LUMP_STEPS, type Motion } from '../board/scene';
import { stepTicks } from '../rules/move';
import type { SnakeTypes } from '../rules/state';

const ENDING_MS = 650;

/**
 * Gives `show` the motion of each frame, until it is stopped. Motion follows the game's clock, so it
 * stops in a pause and keeps pace with a replay; only the ending, after that clock, takes real time.
 */
export function animate(play: Play<SnakeTypes>, show: (motion: Motion) => void): () => void {
  let meals: Meal[] = [];
  let [angle, lastClock, endedAt, endingFrame] = [0, -Infinity, -Infinity, 0];

  function draw(intoTick: number): void {
    cancelAnimationFrame(endingFrame);
    const { state } = play;
    const calm = reducedMotion();
    const moving = state.started && !state.ending;
    const fraction = moving ? intoTick : 0;
    const clock = state.ticks + fraction;
    const eased = moving && !calm ? 1 - Math.exp(-Math.abs(clock - lastClock) / 1.6) : 1;
    angle += eased * swing(angle, intendedAngle(state));
    lastClock = clock;
    meals = meals.filter(
      ({ tick }) => clock >= tick && clock < tick + LUMP_STEPS * stepTicks(state),
    );
    const ended = calm ? 1 : Math.min(1, (performance.now() - endedAt) / ENDING_MS);
    show({ fraction, angle, meals, ended, calm });
    if (state.ending && ended < 1) endingFrame = requestAnimationFrame(() => draw(0));
  }

  const stops = [
    play.onEvent((event) => {
      const { ticks, sinceStep, ending } = play.state;
      if (event.kind === 'ate') meals = [...meals, { ...event, tick: ticks - sinceStep }];
      if (ending) endedAt = performance.now();
    }),
    play.onFrame((fraction) => untrack(() => draw(fraction))),
    () => cancelAnimationFrame(endingFrame),
  ];
  untrack(() => draw(0));
  return () => stops.forEach((stop) => stop());
}
