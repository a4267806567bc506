import * as v from 'valibot';
import { emptyLog } from '$lib/core/log';
import { ok, refuse, type Result } from '$lib/core/result';
import type { Run } from '$lib/core/run';

const VERSION = 1;
/** Most chat apps pass a message of 4,096 characters whole; this leaves room for the address. */
const MAX_CODE_LENGTH = 3800;
const MAX_UNPACKED_BYTES = 256 * 1024;

export type LinkProblem =
  { kind: 'linkCutShort' } | { kind: 'linkDamaged' } | { kind: 'linkTooLarge' } | { kind: 'newer' };

/** Waits and moves are kept apart, as each column compresses better alone. No score is sent. */
const payloadSchema = v.object({
  game: v.unknown(),
  version: v.unknown(),
  options: v.unknown(),
  seed: v.unknown(),
  names: v.unknown(),
  ticks: v.unknown(),
  actions: v.unknown(),
  waits: v.array(v.number()),
  moves: v.array(v.number()),
});

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** Null as soon as the text outgrows the limit, so that a small link cannot fill the memory. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | null> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_UNPACKED_BYTES) return reader.cancel().then(() => null);
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

/** The same deal with nothing played. */
export function dealOf(run: Run): Run {
  return { ...run, ticks: 0, log: emptyLog() };
}

/** The part of a challenge link after `#`, or null if the run is too long for a link. */
export async function makeRunCode(run: Run): Promise<string | null> {
  const { game, version, options, seed, names, ticks, log } = run;
  const waits = log.steps.filter((_, at) => at % 2 === 0);
  const moves = log.steps.filter((_, at) => at % 2 === 1);
  const { actions } = log;
  const payload = { game, version, options, seed, names, ticks, actions, waits, moves };
  const json = new Blob([JSON.stringify(payload)]);
  if (json.size > MAX_UNPACKED_BYTES) return null;

  const packed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  const data = toBase64Url(new Uint8Array(await packed.arrayBuffer()));
  // The length tells a cut from other damage. Chat apps drop a final - or _, so a letter ends it.
  const code = `${VERSION}-${data.length}-${data}z`;
  return code.length <= MAX_CODE_LENGTH ? code : null;
}

/** Gives a run that is still to be verified. Whatever a chat app stuck to the end is ignored. */
export async function parseRunCode(code: string): Promise<Result<unknown, LinkProblem>> {
  if (Number(/^(\d+)-/.exec(code)?.[1]) > VERSION) return refuse({ kind: 'newer' });
  const parts = /^1-(\d+)-([\w-]*)/.exec(code);
  if (!parts) return refuse({ kind: /^1(-\d*)?$/.test(code) ? 'linkCutShort' : 'linkDamaged' });
  const length = Number(parts[1]);
  if (length > MAX_UNPACKED_BYTES) return refuse({ kind: 'linkTooLarge' });
  if (parts[2].length < length) return refuse({ kind: 'linkCutShort' });

  try {
    const json = await inflate(fromBase64Url(parts[2].slice(0, length)));
    if (json === null) return refuse({ kind: 'linkTooLarge' });
    const { actions, waits, moves, ...run } = v.parse(payloadSchema, JSON.parse(json));
    const steps = waits.flatMap((wait, at) => [wait, moves[at]]);
    return ok({ ...run, id: 'link', origin: 'known', log: { actions, steps } });
  } catch {
    return refuse({ kind: 'linkDamaged' });
  }
}
