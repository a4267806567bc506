// Script time in each frame of Blocks, at level 15 and with two fields, with Chromium slowed four times.
// Usage: npm run build && npx tsx tests/bench/blocks.bench.ts [runs]
import { expect, type Page } from '@playwright/test';
import { startMatch } from '../../src/lib/games/blocks/rules/match';
import { createQueue, takeNext } from '../../src/lib/games/blocks/rules/queue';
import { figure } from '../app';
import { begin, fixSeed, Planner, startRun } from '../e2e/blocks-player';
import { setUp } from '../e2e/support/setup';
import { PHONE, slowDown, withBrowser } from './support/browser';
import { median, percentile, round } from './support/figures';

const RUNS = Number(process.argv[2] ?? 4);
/** An endless Marathon on Hard starts at level 11, so level 15 lasts from the 40th line to the 50th. */
const LINES = { from: 40, to: 50 };
const PIECES_A_SECOND = 3;
const SCRIPT = /^(FunctionCall|RunMicrotasks|EventDispatch|TimerFire|FireAnimationFrame)$/;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  ts: number;
  dur?: number;
}

/** Each burst drops a piece and steers the next at once, before it can land: the worst case. */
function plan(seed: number) {
  const queue = createQueue(seed, true);
  const planner = new Planner();
  const climb = [planner.keysFor(takeNext(queue).shape)];
  const measured: string[][] = [];
  while (planner.lines < LINES.to) {
    const bursts = planner.lines < LINES.from ? climb : measured;
    bursts.push(['Space', ...planner.keysFor(takeNext(queue).shape)]);
  }
  // The piece that clears the 40th line is steered in the climb, and still has to drop.
  climb.push(...measured.splice(0, 1));
  return { climb, measured };
}

/** It stops early once a status says `until`. */
function playBursts(page: Page, bursts: string[][], gap: number, until?: string) {
  return page.evaluate(
    async ({ bursts, gap, until }) => {
      const statuses = [...document.querySelectorAll('[role=status]')];
      for (const codes of bursts) {
        if (until && statuses.some(({ textContent }) => textContent.includes(until))) return;
        for (const code of codes) {
          dispatchEvent(new KeyboardEvent('keydown', { code }));
          dispatchEvent(new KeyboardEvent('keyup', { code }));
        }
        await new Promise((resolve) => setTimeout(resolve, gap));
      }
    },
    { bursts, gap, until },
  );
}

/** All script from one frame to the next, in milliseconds: input, rules, drawing, sound, saving. */
function scriptPerFrame(trace: TraceEvent[]) {
  const page = trace.find(({ name }) => name === 'FireAnimationFrame');
  const events = trace
    .filter(({ name, pid, tid }) => pid === page?.pid && tid === page.tid && SCRIPT.test(name))
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const frames: number[] = [];
  let total = 0;
  let countedTo = 0;
  for (const { name, ts, dur = 0 } of events) {
    total += Math.max(0, ts + dur - Math.max(ts, countedTo));
    countedTo = Math.max(countedTo, ts + dur);
    if (name !== 'FireAnimationFrame') continue;
    frames.push(total / 1000);
    total = 0;
  }
  return frames;
}

const SCENES = {
  async 'Level 15'(page: Page, seed: number) {
    const { climb, measured } = plan(seed);
    await page.goto('blocks/');
    await setUp(page, 'Hard');
    await page.getByRole('switch', { name: /Endless/ }).check();
    await begin(page);
    await playBursts(page, climb, 50);
    return async () => {
      await playBursts(page, measured, 1000 / PIECES_A_SECOND);
      await expect(figure(page, 'Level')).toHaveText(/^1[56]$/);
    };
  },
  /** The plan knows nothing of garbage, so the player is soon buried. Only that one round is timed. */
  async 'Against the top bot'(page: Page, seed: number) {
    const { queue, falling } = startMatch({ mode: 'versus', strength: 'master' }, seed).sides[0];
    const planner = new Planner();
    const shapes = [falling.piece, ...Array.from({ length: 59 }, () => takeNext(queue))];
    const bursts = shapes.map(({ shape }) => [...planner.keysFor(shape), 'Space']);
    await startRun(page, 'Versus', 'Nova');
    return async () => {
      await playBursts(page, bursts, 1000 / PIECES_A_SECOND, 'takes the round');
    };
  },
};

const RUNS_OF = [
  ['Level 15', 'phone'],
  ['Against the top bot', 'phone'],
  ['Against the top bot', 'wide'],
] as const;
const SCREENS = {
  phone: { ...PHONE, deviceScaleFactor: 3 },
  wide: { viewport: { width: 1280, height: 800 } },
};

await withBrowser(async ({ browser, newPage }) => {
  for (const [scene, screen] of RUNS_OF) {
    const frames: number[] = [];
    for (let seed = 1; seed <= RUNS; seed++) {
      const page = await newPage(SCREENS[screen]);
      await fixSeed(page, seed);
      const play = await SCENES[scene](page, seed);
      await slowDown(page, 4);
      await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
      await play();
      frames.push(...scriptPerFrame(JSON.parse(String(await browser.stopTracing())).traceEvents));
      await page.context().close();
    }
    const under = frames.filter((time) => time < 8).length / frames.length;
    console.log(
      `${scene}, ${screen} screen, CPU slowed 4 times, ${frames.length} frames: ` +
        `${round(100 * under)}% under 8 ms of script (target 99%); median ${round(median(frames))} ms, ` +
        `p99 ${round(percentile(frames, 99))} ms, most ${round(Math.max(...frames))} ms`,
    );
  }
});
