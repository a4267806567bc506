import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { emptyLog } from '$lib/core/log';
import { replay } from '$lib/core/replay';
import type { Run } from '$lib/core/run';
import { LiveRun } from '$lib/shell/live/live-run.svelte';
import { notify } from '$lib/ui/overlays/notices.svelte';
import { rules, type BlocksTypes } from '../rules';
import { BOT, type Match } from '../rules/match';
import { ATTEMPTS, SILENCE_LIMIT_MS } from './client';
import { playOpponent } from './opponent';
import { think } from './think';

vi.mock('$lib/ui/overlays/notices.svelte', () => ({ notify: vi.fn() }));
vi.mock('$lib/i18n', () => ({ t: (key: string) => key }));

type Health = 'well' | 'broken' | 'silent' | 'throwing';
const SERVICES = {
  well: { think },
  silent: { think: () => new Promise(() => {}) },
  throwing: { think: () => Promise.reject(new Error('Out of memory')) },
};

/** Makes each new worker a message port, as healthy as the next of `healths`. */
function stubWorkers(...healths: Health[]) {
  const running = new Set<MessagePort>();
  const started = vi.fn(function () {
    const { port1, port2 } = new MessageChannel();
    const health = healths.shift() ?? 'well';
    if (health === 'broken') queueMicrotask(() => port1.dispatchEvent(new Event('error')));
    else expose(SERVICES[health], port2);
    running.add(port1);
    return Object.assign(port1, { terminate: () => (running.delete(port1), port1.close()) });
  });
  vi.stubGlobal('Worker', started);
  return { running, started };
}

/** A live match at 30 frames a second, whose first player does nothing. */
function startVersus() {
  const options = { mode: 'versus', strength: 'hard' } as const;
  const about = { id: 'versus', game: 'blocks', version: 1, names: [''], origin: 'fresh' as const };
  const run: Run<BlocksTypes> = { ...about, options, seed: 5, ticks: 0, log: emptyLog() };
  const match = rules.start(options, run.seed) as Match;
  let now = 0;
  let onFrame: ((time: number) => void) | undefined;
  const live = new LiveRun(
    rules,
    { run, state: match },
    { pace: 'realtime' },
    {
      now: () => now,
      nextFrame: (callback) => ((onFrame = callback), () => (onFrame = undefined)),
      after: () => () => {},
    },
  );
  live.resume(false);
  async function playFrames(frames: number): Promise<void> {
    for (let frame = 0; frame < frames; frame++) {
      onFrame?.((now += 1000 / 30));
      await new Promise((resolve) => setImmediate(resolve));
    }
  }
  return { live, match, playFrames };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

test('a match with pauses is won round by round, and replays from its log without the bot', async () => {
  const { running, started } = stubWorkers();
  const { live, match, playFrames } = startVersus();
  while (!live.outcome) {
    const stop = playOpponent(live, 'hard');
    await playFrames(47);
    live.pause();
    stop();
    live.resume(false);
  }
  expect(match.winners).toEqual([BOT, BOT]);
  expect(match.totals[BOT].attack).toBeGreaterThan(20);
  expect(running.size).toBe(0);

  started.mockClear();
  expect(replay(rules, live.run)).toMatchObject({ ok: true, value: { state: match } });
  expect(started).not.toHaveBeenCalled();
});

test.each(['broken', 'throwing', 'silent'] as const)('a %s worker is replaced', async (health) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { running, started } = stubWorkers(health);
  const { live, match, playFrames } = startVersus();
  const stop = playOpponent(live, 'hard');
  await playFrames(30);
  if (health === 'silent') vi.advanceTimersByTime(SILENCE_LIMIT_MS);
  await playFrames(90);
  expect(match.sides[BOT].counts.pieces).toBeGreaterThan(2);
  expect(started).toHaveBeenCalledTimes(2);
  expect(running.size).toBe(1);
  expect(notify).not.toHaveBeenCalled();
  stop();
});

test('when worker after worker is lost, the run pauses and says why', async () => {
  const { running } = stubWorkers(...Array<Health>(ATTEMPTS).fill('broken'));
  const { live, match, playFrames } = startVersus();
  let stop = playOpponent(live, 'hard');
  await playFrames(10);
  expect(live.phase.is).toBe('paused');
  expect(notify).toHaveBeenCalledOnce();
  expect(running.size).toBe(0);
  stop();

  live.resume(false);
  stop = playOpponent(live, 'hard');
  await playFrames(60);
  expect(match.sides[BOT].counts.pieces).toBeGreaterThan(0);
  stop();
});

test('once stopped, it neither replaces a silent worker nor pauses the run', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { running, started } = stubWorkers('silent');
  const { live, playFrames } = startVersus();
  const stop = playOpponent(live, 'hard');
  await playFrames(5);
  stop();
  await vi.advanceTimersByTimeAsync(ATTEMPTS * SILENCE_LIMIT_MS);
  expect(started).toHaveBeenCalledOnce();
  expect(running.size).toBe(0);
  expect(live.phase.is).toBe('playing');
});

test('a worker is given no more time because a piece has locked while it was silent', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { started } = stubWorkers('silent');
  const { live, playFrames } = startVersus();
  const stop = playOpponent(live, 'hard');
  await playFrames(5);
  await vi.advanceTimersByTimeAsync(SILENCE_LIMIT_MS - 1);
  live.act({ player: BOT, action: { type: 'drop' } });
  await playFrames(5);
  await vi.advanceTimersByTimeAsync(1);
  expect(started).toHaveBeenCalledTimes(2);
  stop();
});
