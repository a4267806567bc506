// How the engine's worker comes by the engine's parts, each when it is first needed.
import { canShareMemory } from '$lib/platform/isolation';
import { KERNEL_FILE, NETWORK_FILE } from '../engine/files';
import { Team, type Parts } from '../engine/threads/team';

/** More would warm a phone for little gain. */
const MAX_THREADS = 4;
/** A worker's worker starts only while its parent is idle. One that takes longer joins a later search. */
const HELPER_START_MS = 300;

async function download(file: URL): Promise<ArrayBuffer> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file.pathname} was answered with ${response.status}.`);
  return response.arrayBuffer();
}

export async function loadKernel(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await download(KERNEL_FILE));
}

export async function loadNetwork(): Promise<Uint8Array> {
  return new Uint8Array(await download(NETWORK_FILE));
}

/** Undefined where threads cannot share memory, or there is one core. */
export async function startTeam(parts: Parts): Promise<Team | undefined> {
  const threads = canShareMemory() ? Math.min(MAX_THREADS, navigator.hardwareConcurrency) : 1;
  if (threads < 2) return undefined;
  const helpers = Array.from(
    { length: threads - 1 },
    () => new Worker(new URL('./helper.worker.ts', import.meta.url), { type: 'module' }),
  );
  const starts = helpers.map(
    (helper) =>
      new Promise((resolve) => {
        helper.addEventListener('message', resolve);
        // Left alone, a helper's failure would reach the page as this worker's.
        helper.addEventListener('error', (event) => event.preventDefault());
        setTimeout(resolve, HELPER_START_MS);
      }),
  );
  const team = new Team(helpers, parts);
  await Promise.all(starts);
  return team;
}
