// Speed and memory of the Gomoku engine: npx tsx tests/bench/engine.bench.ts
import { createRandom } from '$lib/core/random';

const NODES = 100_000;
const POSITIONS = 20;

function memory() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

const memoryBefore = memory();
// Loaded only now, so that the engine's lookup tables count towards its memory.
const { positionAfter, randomOpening } = await import('../../tools/gomoku/openings');
const { Engine } = await import('$lib/games/gomoku/engine/engine');
const engine = new Engine();

for (const rule of ['freestyle', 'standard', 'renju'] as const) {
  const random = createRandom(1);
  let moves = randomOpening(random, 15);
  let nodes = 0;
  let depths = 0;
  const started = performance.now();
  for (let searched = 0; searched < POSITIONS;) {
    const analysis = engine.analyse(positionAfter(moves, 15, rule), { nodes: NODES });
    nodes += analysis?.nodes ?? 0;
    if (analysis && analysis.nodes >= NODES) {
      searched++;
      depths += analysis.depth;
    }
    const open = analysis && Math.abs(analysis.score) < 1000;
    moves = open ? [...moves, analysis.point] : randomOpening(random, 15);
  }
  const perSecond = Math.round(nodes / (performance.now() - started));
  console.log(`${rule}: ${perSecond},000 nodes a second, depth ${depths / POSITIONS} at ${NODES}`);
}
console.log(`Memory, heap and arrays: ${(memory() - memoryBefore).toFixed(1)} MB`);
