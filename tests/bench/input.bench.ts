// Milliseconds from a tap or key to the next paint, by Chromium's Event Timing, in each game.
import { button, GAMES, startRun } from '../app';
import { makeMove } from '../moves';
import { PHONE, withBrowser } from './support/browser';
import { median, percentile } from './support/figures';

const SLOWDOWN = 4;
const INPUTS = Number(process.env.INPUTS ?? 300);
/** Event Timing rounds to 8 ms and reports nothing shorter than this, so faster inputs count as it. */
const FLOOR_MS = 16;

function watchInputs(durationThreshold: number) {
  // Only moves count: Start and Play again open a new screen.
  const inDialog = ({ target }: { target: EventTarget | null }) =>
    !(target instanceof Element) || target.closest('dialog') !== null;
  const seen = { inputs: 0, durations: {} as Record<number, number>, skipped: [] as number[] };
  for (const type of ['keydown', 'pointerdown']) {
    addEventListener(
      type,
      (event) => (inDialog(event) ? seen.skipped.push(event.timeStamp) : seen.inputs++),
      true,
    );
  }
  const ofDialogs = new Set<number>();
  const since = performance.now();
  new PerformanceObserver((list) => {
    for (const {
      interactionId,
      duration,
      startTime,
    } of list.getEntries() as PerformanceEventTiming[]) {
      if (startTime < since || seen.skipped.some((time) => Math.abs(startTime - time) < 100))
        ofDialogs.add(interactionId);
      if (!interactionId || ofDialogs.has(interactionId)) continue;
      seen.durations[interactionId] = Math.max(duration, seen.durations[interactionId] ?? 0);
    }
  }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
  return seen;
}

await withBrowser(async ({ newPage }) => {
  const rows: Record<string, object> = {};
  for (const game of GAMES) {
    const page = await newPage({ ...PHONE, slowdown: SLOWDOWN });
    await page.goto('./');
    await startRun(page, game);
    await page.waitForTimeout(1000);
    const seen = await page.evaluateHandle(watchInputs, FLOOR_MS);
    for (let move = 0; (await seen.evaluate(({ inputs }) => inputs)) < INPUTS; move++) {
      if (await page.evaluate(() => document.querySelector('[aria-label=Result]') !== null)) {
        await button(page, 'Play again').click();
        await page.waitForTimeout(1000);
      }
      await makeMove(page, game, move);
    }
    const { inputs, durations } = await seen.jsonValue();
    const slow = Object.values(durations);
    const all = [...slow, ...Array(Math.max(0, inputs - slow.length)).fill(FLOOR_MS)];
    rows[game.name] = {
      inputs,
      'median ms': median(all),
      'p99 ms': percentile(all, 99),
      'most ms': Math.max(...all),
    };
    await page.context().close();
  }
  console.log(`CPU slowed ${SLOWDOWN} times.`);
  console.table(rows);
});
