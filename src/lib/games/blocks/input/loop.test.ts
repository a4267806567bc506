import { expect, test } from 'vitest';
import { emptyLog, logLength } from '$lib/core/log';
import { createRandom, nextInt, pick } from '$lib/core/random';
import type { Run } from '$lib/core/run';
import { LiveRun } from '$lib/shell/live/live-run.svelte';
import { rules } from '../rules';
import type { BlocksTypes } from '../rules/state';
import { Controls, PRESSES, type Control } from './controls';

const SECONDS = 20;

/** Overlapping presses of every control, some of them shorter than a frame. */
function timedKeys(seed: number) {
  const random = createRandom(seed);
  const events: { time: number; key: string; control?: Control }[] = [];
  for (let time = 5; time < (SECONDS - 1) * 1000; time += nextInt(random, 3000) / 10) {
    const control = pick(random, Object.keys(PRESSES) as Control[]);
    const key = `key ${events.length}`;
    events.push({ time, key, control }, { time: time + pick(random, [2, 40, 90, 350]), key });
  }
  return events.sort((a, b) => a.time - b.time);
}

/** As in a browser, the keys of each frame arrive just before it, with their own time stamps. */
function playAt(hertz: number, keys: ReturnType<typeof timedKeys>) {
  const options = { mode: 'marathon', difficulty: 'normal' } as const;
  const about = { id: 'loop', game: 'blocks', version: 1, names: [''] };
  const run: Run<BlocksTypes> = {
    ...about,
    origin: 'fresh',
    options,
    seed: 5,
    ticks: 0,
    log: emptyLog(),
  };
  let now = 0;
  let onFrame: ((time: number) => void) | undefined;
  const live = new LiveRun(
    rules,
    { run, state: rules.start(options, 5) },
    { pace: 'realtime' },
    {
      now: () => now,
      nextFrame: (callback) => ((onFrame = callback), () => (onFrame = undefined)),
      after: () => () => {},
    },
  );
  const controls = new Controls((action, time) => live.act(action, time));
  live.resume(false);

  const waiting = [...keys];
  for (let frame = 1; frame <= SECONDS * hertz; frame++) {
    now = (frame * 1000) / hertz;
    while (waiting.length > 0 && waiting[0].time <= now) {
      const [{ time, key, control }] = waiting.splice(0, 1);
      if (control) controls.press(key, control, time);
      else controls.release(key, time);
    }
    onFrame?.(now);
  }
  return { log: run.log, state: live.state };
}

test.each([1, 2, 3])('keys %i give the same log at 30, 60, 120 and 144 Hz', (seed) => {
  const keys = timedKeys(seed);
  const atSixty = playAt(60, keys);
  expect(logLength(atSixty.log)).toBeGreaterThan(60);
  for (const hertz of [30, 120, 144]) expect(playAt(hertz, keys)).toEqual(atSixty);
});

test.each([30, 60, 120, 144])('the clock keeps real time at %i Hz', (hertz) => {
  expect(playAt(hertz, []).state.ticks).toBe(SECONDS * 60);
});
