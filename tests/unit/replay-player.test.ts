import { describe, expect, test } from 'vitest';
import { entries, logLength } from '$lib/core/log';
import { createRandom, nextInt } from '$lib/core/random';
import { replay } from '$lib/core/replay';
import { findRules } from '$lib/games/rulebook';
import { makeTimeline } from '$lib/archive/timeline';
import { ReplayPlayer } from '$lib/shell/replay/replay-player.svelte';
import { verifyRun } from '$lib/core/verify';
import { goldens } from '../released';

async function watch(run, pace = 'realtime') {
  const { value } = await verifyRun(findRules, run);
  let waiting = null;
  let time = 0;
  const player = new ReplayPlayer(value.rules, makeTimeline(value), pace, {
    now: () => time,
    nextFrame(callback) {
      waiting = callback;
      return () => (waiting = null);
    },
  });
  /** Shows frames at 50 Hz, and says whether the player wants more. */
  function show(frames: number) {
    for (; frames > 0 && waiting; frames--) {
      const callback = waiting;
      waiting = null;
      callback((time += 20));
    }
    return waiting !== null;
  }
  /** The slow way to any moment: replay a run that stops there. */
  const stateAt = ({ tick, done }) =>
    replay(value.rules, {
      ...run,
      ticks: tick,
      log: { ...run.log, steps: run.log.steps.slice(0, 2 * done) },
    }).value.state;
  return { player, show, stateAt };
}

describe.each(['link', 'gomoku', 'blocks', 'snake'])('%s', (game) => {
  const [{ run, outcome }] = goldens(game);

  test('any mix of scrubbing, stepping and playing shows the true state', async () => {
    const { player, show, stateAt } = await watch(run);
    const random = createRandom(1);
    for (let turn = 0; turn < 30; turn++) {
      const tick = 1 + nextInt(random, run.ticks - 1);
      player.seek(tick);
      const done = [...entries(run.log)].filter(([at]) => at <= tick).length;
      expect(player.state).toEqual(stateAt({ tick, done }));
      player.play();
      show(nextInt(random, 20));
      player.step(turn % 2 ? 1 : -1);
      expect(player.state).toEqual(stateAt(player.moment));
    }
  });

  test('steps visit every action, both ways', async () => {
    const { player } = await watch(run);
    for (let done = 1; done <= logLength(run.log); done++) {
      player.step(1);
      expect(player.moment.done).toBe(done);
    }
    for (let done = logLength(run.log) - 1; done >= 0; done--) {
      player.step(-1);
      expect(player.moment.done).toBe(done);
    }
  });

  test('it plays to the outcome, stops drawing, and can start over', async () => {
    const { player, show } = await watch(run, 'turns');
    player.speed = 8;
    player.play();
    expect(show(Infinity)).toBe(false);
    expect([player.outcome, player.phase.is, player.running]).toEqual([outcome, 'over', false]);
    player.play();
    expect([player.moment.tick, player.phase.is]).toEqual([0, 'playing']);
    player.pause();
    expect(player.phase.is).toBe('paused');
  });
});

test('speed scales the clock, and a pause stops it', async () => {
  const { player, show } = await watch(goldens('blocks')[0].run);
  player.play();
  show(50);
  player.speed = 4;
  show(50);
  player.pause();
  show(50);
  expect(player.moment.tick).toBe(60 + 240);
});

test('playing tells the board what happens, and jumping does not', async () => {
  const { player, show } = await watch(goldens('link')[0].run);
  const events = [];
  player.onEvent((event) => events.push(event));
  player.seek(600);
  expect(events).toEqual([]);
  player.play();
  show(500);
  expect(events).not.toEqual([]);
});
