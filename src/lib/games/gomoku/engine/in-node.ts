// The engine for the command, the tools and the tests, which can read its files at once.
import { readFileSync } from 'node:fs';
import { Engine, type Setup } from './engine';
import { KERNEL_FILE, NETWORK_FILE } from './files';

export const compiled = new WebAssembly.Module(readFileSync(KERNEL_FILE));
export const shippedNetwork: Uint8Array = readFileSync(NETWORK_FILE);

export function createEngine(setup: Setup = {}, network: Uint8Array = shippedNetwork): Engine {
  const engine = new Engine(compiled, setup);
  engine.useNetwork(network);
  return engine;
}
