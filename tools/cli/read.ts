import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { MAX_BACKUP_BYTES } from '$lib/records/backup/format';
import { decodeChunks, decodeText } from '$lib/records/decode';
import { explain, Failure } from './failure';
import type { Reader } from './reader';
import { claimsBackup, readBackup } from './readers/backup';
import { reader as gomoku } from './readers/gomoku';
import { reader as maze } from './readers/maze';

const START_BYTES = 4096;

interface Opened {
  /** Null for a backup, the one kind that is too large to read whole. */
  reader: Reader | null;
  size: number;
  /** All of the file, or its start where it is too large or is a backup on disk. */
  held: Buffer[];
  onDisk: boolean;
}

function chooseReader(name: string, held: Buffer[]): Reader | null {
  const start = decodeText(Buffer.concat(held).subarray(0, START_BYTES));
  if (claimsBackup(name, start)) return null;
  // Gomoku games come in many formats, some of them bare lists of moves, so they are the rest.
  return maze.claims?.(name, start) ? maze : gomoku;
}

/** Stops early at a file that is too large, even an endless pipe. A pipe can be read only once. */
async function open(path: string): Promise<Opened> {
  const stats = await stat(path);
  const held: Buffer[] = [];
  let reader: Reader | null | undefined;
  let size = 0;
  for await (const chunk of createReadStream(path)) {
    held.push(chunk);
    size += chunk.length;
    if (size < START_BYTES) continue;
    if (reader === undefined) reader = chooseReader(basename(path), held);
    if (size > (reader?.maxBytes ?? (stats.isFile() ? 0 : MAX_BACKUP_BYTES))) break;
  }
  if (reader === undefined) reader = chooseReader(basename(path), held);
  return { reader, size: Math.max(size, stats.size), held, onDisk: stats.isFile() };
}

/** What the app would import from a file, as JSON. Throws the message that it would show instead. */
export async function* read(path: string, flags: { rule?: string }): AsyncGenerator<string> {
  const { reader, size, held, onDisk } = await open(path).catch((error: unknown) => {
    throw explain(error, {
      ENOENT: `There is no file at ${path}.`,
      ENOTDIR: `There is no file at ${path}.`,
      EISDIR: `${path} is a folder. Name a file in it.`,
      EACCES: `This user may not read ${path}.`,
    });
  });
  if (!reader) {
    const bytes = (): Buffer[] | AsyncIterable<Buffer> => (onDisk ? createReadStream(path) : held);
    return yield* readBackup({ size, chunks: () => decodeChunks(bytes) });
  }
  if (size > reader.maxBytes) throw new Failure(reader.tooLarge);
  const result = await reader.read({ name: basename(path), bytes: Buffer.concat(held) }, flags);
  if (!result.ok) throw new Failure(result.problem.message);
  yield `${JSON.stringify(result.value, null, 2)}\n`;
}
