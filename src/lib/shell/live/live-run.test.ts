import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { counting, countingRun } from '$lib/core/testing/counting';
import { entries } from '$lib/core/log';
import { replay } from '$lib/core/replay';
import { LiveRun } from './live-run.svelte';
import { browserScheduler } from './scheduler';

const PAINT_MS = 20;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Frames come when the test calls `frame`. */
function begin(pace, run = countingRun()) {
  let waiting = null;
  const nextFrame = (callback) => ((waiting = callback), () => (waiting = null));
  const afterPaint = (callback) => browserScheduler.after(PAINT_MS, callback);
  const scheduler = { ...browserScheduler, nextFrame, afterPaint };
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

test('a turn is told once, after its paint, or at a pause that comes first', () => {
  const { live } = begin('turns');
  const changed = vi.fn();
  live.resume();
  live.onChange(changed);
  vi.advanceTimersByTime(500);
  live.act(1);
  live.act(1);
  expect(changed).toHaveBeenCalledTimes(0);
  vi.advanceTimersByTime(PAINT_MS);
  expect(changed).toHaveBeenCalledTimes(1);

  live.act(8);
  expect([live.status, changed.mock.calls.length]).toEqual(['over', 1]);
  live.pause();
  expect([changed.mock.calls.length, vi.getTimerCount()]).toEqual([2, 0]);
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
  expect([live.status, live.countdown]).toEqual(['resuming', 2]);
  live.pause();
  frame(5000);
  expect(live.status).toBe('paused');
  live.resume();
  frame(1500);
  expect([live.status, live.run.ticks]).toEqual(['playing', 0]);
});

test('at the outcome the loop stops, and a pause does nothing', () => {
  const { live, frame, wantsFrame } = begin('realtime');
  live.resume(false);
  frame(100);
  live.giveUp();
  live.pause();
  expect([live.status, live.outcome.ticks, wantsFrame()]).toEqual(['over', 6, false]);
});

test('the clock stands while the run waits for something to load', async () => {
  const { live } = begin('turns');
  live.resume();
  live.waitFor(new Promise((loaded) => setTimeout(loaded, 5000)));
  expect(live.act(1)).toBeNull();
  await vi.advanceTimersByTimeAsync(6010);
  expect([live.status, live.run.ticks]).toEqual(['playing', 60]);
});

test('a run stays paused if it was paused while it waited, or if the loading failed', async () => {
  const { live } = begin('turns');
  live.resume();
  live.waitFor(Promise.resolve());
  live.pause();
  await vi.advanceTimersByTimeAsync(2000);
  expect(live.status).toBe('paused');

  live.resume();
  live.waitFor(Promise.reject(new Error('No network.')));
  await vi.advanceTimersByTimeAsync(2000);
  expect([live.status, live.run.ticks]).toEqual(['paused', 0]);
});
