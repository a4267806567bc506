import { renameSync, writeFileSync } from 'node:fs';

/** Renamed into place, so that a run which is stopped leaves no half of a network. */
export function writeNetwork(path: string, network: Uint8Array): void {
  writeFileSync(`${path}.part`, network);
  renameSync(`${path}.part`, path);
}
