import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { counting, countingRun } from '$lib/core/testing/counting';
import { entries } from '$lib/core/log';
import { replay } from '$lib/core/replay';
import { MAX_TICKS } from '$lib/core/run';
import { LiveRun } from './live-run.svelte';
import { browserScheduler } from './scheduler';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Frames come when the test calls `frame`. */
function begin(pace, run = countingRun()) {
  let waiting = null;
  const nextFrame = (callback) => ((waiting = callback), () => (waiting = null));
  const scheduler = { ...browserScheduler, nextFrame };
  const live = new LiveRun(counting, replay(counting, run).value, { pace }, scheduler);
  const frame = (milliseconds) => {
    vi.advanceTimersByTime(milliseconds);
    waiting?.(performance.now());
  };
  return { live, frame, wantsFrame: () => waiting !== null };
}

test('a turn-based run wakes once a second, and asks for no frames', () => {
  const { live, wantsFrame } = begin('turns');
  const changed = vi.fn();
  live.onChange(changed);
  live.resume();
  vi.advanceTimersByTime(10_010);
  expect([live.run.ticks, changed.mock.calls.length, wantsFrame()]).toEqual([600, 10, false]);
});

test('a pause stops the clock and every timer, lets go of the keys and takes no input', () => {
  const { live } = begin('turns');
  live.resume();
  live.act('hold');
  vi.advanceTimersByTime(500);
  live.pause();
  expect(vi.getTimerCount()).toBe(0);
  vi.advanceTimersByTime(60_000);
  expect(live.act(1)).toBeNull();
  live.resume();
  vi.advanceTimersByTime(250);
  live.act(2);
  expect([...entries(live.run.log)]).toEqual([
    [0, 'hold'],
    [30, 'release'],
    [45, 2],
  ]);
});

test('a run that was killed with a key down comes back with the key up', () => {
  const run = countingRun({ log: { actions: ['hold'], steps: [0, 0] } });
  expect(begin('realtime', run).live.state.holding).toBe(false);
});

test('a refused action stays out of the log', () => {
  const { live } = begin('turns');
  live.resume();
  live.act(9);
  expect(live.act(9)).toEqual({ ok: false, problem: { kind: 'tooMuch' } });
  expect([...entries(live.run.log)]).toEqual([[0, 9]]);
});

test.each([25, 50, 125, 250])('a second is 60 ticks at %i frames a second', (rate) => {
  const { live, frame } = begin('realtime');
  live.resume(false);
  for (let count = 0; count < 10 * rate; count++) frame(1000 / rate);
  expect(live.run.ticks).toBe(600);
});

test('after a stall, a real-time run catches up a quarter of a second only', () => {
  const { live, frame } = begin('realtime');
  live.resume(false);
  frame(5000);
  frame(50);
  expect(live.run.ticks).toBe(15 + 3);
});

test('the countdown costs no time, and a pause calls it off', () => {
  const { live, frame } = begin('realtime');
  live.resume();
  frame(600);
  expect(live.phase).toEqual({ is: 'countdown', left: 2 });
  live.pause();
  frame(5000);
  expect(live.phase.is).toBe('paused');
  live.resume();
  frame(1500);
  expect([live.phase.is, live.run.ticks]).toEqual(['playing', 0]);
});

test('at the outcome the loop stops, and a pause does nothing', () => {
  const { live, frame, wantsFrame } = begin('realtime');
  live.resume(false);
  frame(100);
  live.giveUp();
  live.pause();
  expect([live.phase.is, live.outcome.ticks, wantsFrame()]).toEqual(['over', 6, false]);
});

test('the clock stands while the run waits for something to load', async () => {
  const { live } = begin('turns');
  live.resume();
  live.waitFor(new Promise((loaded) => setTimeout(loaded, 5000)));
  expect(live.act(1)).toBeNull();
  await vi.advanceTimersByTimeAsync(6010);
  expect([live.phase.is, live.run.ticks]).toEqual(['playing', 60]);
});

test('a run stays paused if it was paused while it waited, or if the loading failed', async () => {
  const { live } = begin('turns');
  live.resume();
  live.waitFor(Promise.resolve());
  live.pause();
  await vi.advanceTimersByTimeAsync(2000);
  expect(live.phase.is).toBe('paused');

  live.resume();
  live.waitFor(Promise.reject(new Error('No network.')));
  await vi.advanceTimersByTimeAsync(2000);
  expect([live.phase.is, live.run.ticks]).toEqual(['paused', 0]);
});

test('a real-time run ends at 24 hours, and knows why', () => {
  const { live, frame } = begin('realtime', countingRun({ ticks: MAX_TICKS - 3 }));
  live.resume(false);
  frame(100);
  expect([live.run.ticks, live.phase.is, live.limitReached]).toEqual([MAX_TICKS, 'over', 'time']);
});
