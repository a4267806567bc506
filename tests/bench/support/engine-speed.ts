// Runs in Node and, bundled, in a page.
import { Engine } from '$lib/games/gomoku/engine/engine';
import type { Position } from '$lib/games/gomoku/engine/position';

const NODES = 100_000;

export function nodesPerSecond(kernel: number[], network: number[], positions: Position[]) {
  const engine = new Engine(new WebAssembly.Module(Uint8Array.from(kernel)));
  engine.useNetwork(Uint8Array.from(network));
  // Once off the clock, so that the optimising compiler has done its work.
  engine.analyse(positions[0], { nodes: NODES });
  let nodes = 0;
  const started = performance.now();
  for (const position of positions) nodes += engine.analyse(position, { nodes: NODES })?.nodes ?? 0;
  return (1000 * nodes) / (performance.now() - started);
}
