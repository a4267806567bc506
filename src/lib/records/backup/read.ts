import * as v from 'valibot';
import { ok, refuse, type Result } from '$lib/core/result';
import { integer } from '$lib/core/rules';
import { dateSchema } from '../record';
import { streamText } from '../text';
import { FORMAT, LISTS, MAX_BACKUP_BYTES, noCounts, VERSION } from './format';
import type { Counts, List } from './format';
import { Splitter } from './splitter';

export type FileProblem = {
  kind: 'tooLarge' | 'empty' | 'notBackup' | 'cutShort' | 'damaged' | 'newer';
};

/** A file's text, which can be read more than once. */
export interface Source {
  size: number;
  chunks(): Iterable<string> | AsyncIterable<string>;
}

export function fileSource(file: Blob): Source {
  return { size: file.size, chunks: () => streamText(file) };
}

export interface RawEntry {
  list: List;
  /** Its place in its list, from 1. */
  number: number;
  /** Undefined where it is not JSON. */
  value: unknown;
}

export interface Contents {
  version: number;
  exported: number;
  counts: Counts;
}

const markerSchema = v.object({ format: v.literal(FORMAT), version: v.unknown() });
const list = v.array(v.never());
const shellSchema = v.object({
  version: integer(1, VERSION),
  exported: dateSchema,
  records: list,
  saved: list,
  documents: list,
  settings: list,
  progress: v.optional(list),
});

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export async function* rawEntries(
  source: Source,
  splitter: Splitter = new Splitter(),
): AsyncGenerator<RawEntry> {
  const counts = noCounts();
  for await (const chunk of source.chunks()) {
    for (const { key, json } of splitter.push(chunk)) {
      const list = LISTS.find((name) => name === key);
      if (list) yield { list, number: ++counts[list], value: parseJson(json) };
    }
    if (splitter.failed) return;
  }
}

/** Reads a file to its end and counts what it holds. Nothing is imported from one that fails this. */
export async function surveyBackup(
  source: Source,
  onEntry: (entry: RawEntry) => void = () => {},
): Promise<Result<Contents, FileProblem>> {
  if (source.size > MAX_BACKUP_BYTES) return refuse({ kind: 'tooLarge' });
  const splitter = new Splitter();
  const counts = noCounts();
  for await (const entry of rawEntries(source, splitter)) {
    counts[entry.list]++;
    onEntry(entry);
  }

  if (splitter.shell.trim() === '') return refuse({ kind: 'empty' });
  if (splitter.unfinished && !splitter.failed) return refuse({ kind: 'cutShort' });
  const shell = parseJson(splitter.shell);
  if (!v.is(markerSchema, shell)) {
    return refuse({ kind: splitter.shell.includes(`"${FORMAT}"`) ? 'damaged' : 'notBackup' });
  }
  if (Number(shell.version) > VERSION) return refuse({ kind: 'newer' });
  const parsed = v.safeParse(shellSchema, shell);
  return parsed.success
    ? ok({ version: parsed.output.version, exported: parsed.output.exported, counts })
    : refuse({ kind: 'damaged' });
}
