// Speed and memory of the Gomoku engine: npx tsx tests/bench/engine.bench.ts
import { KERNEL_FILE } from '$lib/games/gomoku/engine/files';
import { createEngine, shippedNetwork } from '$lib/games/gomoku/engine/in-node';
import { RULE_SETS, type RuleSet } from '$lib/games/gomoku/rules/lines';
import { compilePlainKernel } from '$lib/games/gomoku/testing/plain-kernel';
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { balancedOpenings, positionAfter } from '../../tools/gomoku/openings';
import { launchOptions } from '../chromium';
import { nodesPerSecond } from './support/engine-speed';
import { median } from './support/figures';
import { runRecess } from './support/peak-memory';

const POSITIONS = 10;
const ROUNDS = 3;

/** Balanced openings, played on for some moves. */
function middleGames(rule: RuleSet) {
  const engine = createEngine();
  const openings = balancedOpenings(1, 15, rule);
  return Array.from({ length: POSITIONS }, (_, index) => {
    const moves = openings.next().value;
    for (let move = 0; move < 2 * index; move++) {
      const analysis = engine.analyse(positionAfter(moves, 15, rule), { nodes: 5000 });
      if (analysis && Math.abs(analysis.score) < 500) moves.push(analysis.point);
    }
    return positionAfter(moves, 15, rule);
  });
}

const [{ output }] = [
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { $lib: resolve('src/lib') } },
    build: {
      write: false,
      lib: { entry: 'tests/bench/support/engine-speed.ts', name: 'speed', formats: ['iife'] },
    },
  }),
].flat();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
await page.addScriptTag({ content: output[0].code });

const [vector, plain, network] = [
  readFileSync(KERNEL_FILE),
  compilePlainKernel(),
  shippedNetwork,
].map((file) => [...file]);
for (const rule of RULE_SETS) {
  const positions = middleGames(rule);
  const ways = {
    Node: () => nodesPerSecond(vector, network, positions),
    'Node, plain loops': () => nodesPerSecond(plain, network, positions),
    Chromium: () =>
      page.evaluate<number>(
        `speed.nodesPerSecond(...${JSON.stringify([vector, network, positions])})`,
      ),
  };
  for (const [name, measure] of Object.entries(ways)) {
    const speeds: number[] = [];
    while (speeds.length < ROUNDS) speeds.push(await measure());
    console.log(`${rule}, ${name}: ${Math.round(median(speeds) / 1000)},000 nodes a second`);
  }
}
await browser.close();

for (const threads of [1, 2]) {
  const turns = ['7,7', '0,0', '0,14', '14,0'].map((point) => `TURN ${point}`);
  const input = ['START 15', `INFO thread_num ${threads}`, 'INFO timeout_turn 2000', ...turns].join(
    '\n',
  );
  const { peakBytes } = runRecess(['pbrain'], input);
  console.log(
    `recess pbrain, thread_num ${threads}: ${Math.round(peakBytes / 2 ** 20)} MB at its peak`,
  );
}
