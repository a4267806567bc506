// What one tab holds after 200 runs across the four games, against after the first four.
import type { CDPSession } from '@playwright/test';
import { GAMES, giveUp, link, startRun } from '../app';
import { makeMove } from '../moves';
import { PHONE, withBrowser } from './support/browser';

const RUNS = Number(process.env.RUNS ?? 200);
const MOVES = 4;
/** Music that was already queued keeps its nodes until it has played out. */
const SETTLE_MS = 12_000;

/** The kinds of heap node that a program makes, as against the engine's code and bookkeeping. */
const OBJECT_TYPES = ['object', 'closure', 'array', 'string', 'concatenated string', 'regexp'];

async function objectBytes(session: CDPSession) {
  let json = '';
  const append = ({ chunk }: { chunk: string }) => (json += chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', append);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', append);

  const { snapshot, nodes } = JSON.parse(json);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const size = fields.indexOf('self_size');
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (OBJECT_TYPES.includes(types[0][nodes[node]])) bytes += nodes[node + size];
  }
  return bytes;
}

await withBrowser(async ({ newPage }) => {
  const page = await newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');

  async function held() {
    await page.waitForTimeout(SETTLE_MS);
    // What one collection finalises, the next can free.
    for (let pass = 0; pass < 3; pass++) {
      await session.send('HeapProfiler.collectGarbage');
      await page.waitForTimeout(300);
    }
    const { metrics } = await session.send('Performance.getMetrics');
    const metric = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    return {
      'heap KB': Math.round(metric.JSHeapUsedSize / 1024),
      'objects KB': Math.round((await objectBytes(session)) / 1024),
      listeners: metric.JSEventListeners,
      'DOM nodes': metric.Nodes,
      'audio nodes': metric.AudioHandlers,
    };
  }

  const rows: Record<string, object> = {};
  await page.goto('./');
  for (let run = 1; run <= RUNS; run++) {
    const game = GAMES[(run - 1) % GAMES.length];
    await startRun(page, game);
    for (let move = 0; move < MOVES; move++) await makeMove(page, game, move);
    await giveUp(page);
    await link(page, 'Main menu').click();
    // The halfway row tells a leak, which goes on growing, from compiled code, which levels off.
    if ([GAMES.length, RUNS / 2, RUNS].includes(run)) rows[`After ${run} runs`] = await held();
  }
  console.table(rows);
});
