import { Tokenizer, TokenParser, TokenType, type ParsedTokenInfo } from '@streamparser/json';
import * as v from 'valibot';
import { ok, refuse, type Result } from '$lib/core/result';
import { integer } from '$lib/core/rules';
import { dateSchema } from '../record';
import { FORMAT, LISTS, MAX_BACKUP_BYTES, MAX_DEPTH, noCounts, VERSION } from './format';
import type { Counts, List } from './format';

const CHUNK_BYTES = 1 << 18;
/** Room for the longest log that a run may have, with each of its numbers indented on a line. */
const MAX_ENTRY_BYTES = 64_000_000;
const NEWLINE = 10;

export type FileProblem =
  | { kind: 'tooLarge' | 'entryTooLarge' | 'empty' | 'notBackup' | 'cutShort' }
  | { kind: 'damaged' | 'newer' }
  | { kind: 'notJson'; line: number };

/** A file's text, which can be read more than once. */
export interface Source {
  size: number;
  chunks(): Iterable<string> | AsyncIterable<string>;
}

export function fileSource(file: Blob): Source {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < file.size; at += CHUNK_BYTES) {
      yield new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer());
    }
  }
  return {
    size: file.size,
    async *chunks() {
      // A link's replay is checked by the same worker, and has no use for the detector.
      yield* (await import('../decode')).decodeChunks(bytes);
    },
  };
}

export interface RawEntry {
  list: List;
  /** Its place in its list, from 1. */
  number: number;
  value: unknown;
  /** Whatever lay deeper than `MAX_DEPTH` is missing from the value. */
  tooDeep: boolean;
}

export interface Contents {
  version: number;
  exported: number;
  counts: Counts;
}

const list = v.array(v.never());
const outlineSchema = v.object({
  version: integer(1, VERSION),
  exported: dateSchema,
  records: list,
  saved: list,
  documents: list,
  settings: list,
  progress: v.optional(list),
});

function newlines(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) count++;
  return count;
}

/** Takes a backup a chunk at a time and hands over its entries, so that memory never holds the file. */
class BackupParser {
  /** Set at the first fault, after which nothing more can be read. */
  problem: FileProblem | null = null;

  readonly #tokenizer = new Tokenizer();
  readonly #values = new TokenParser({
    paths: ['$.format', '$.version', '$.exported', ...LISTS.map((name) => `$.${name}.*`)],
    keepStack: false,
  });
  /** The file with its lists emptied. */
  readonly #outline: Record<string, unknown> = {};
  readonly #counts = noCounts();
  #entries: RawEntry[] = [];
  #lastString = '';
  #depth = 0;
  #tooDeep = false;
  #namesFormat = false;
  #lastCharacter = '';
  #lines = 1;
  /** In bytes from the start: all that was written, the latest token, and the latest entry's end. */
  readonly #at = { written: 0, token: 0, entry: 0 };

  constructor() {
    this.#tokenizer.onToken = (token) => this.#take(token);
    this.#values.onValue = ({ key, value, stack }) => {
      const list = LISTS.find((name) => name === stack[1]?.key);
      if (!list) this.#outline[String(key)] = value;
      else
        this.#entries.push({ list, number: ++this.#counts[list], value, tooDeep: this.#tooDeep });
      this.#tooDeep = false;
      this.#at.entry = this.#at.token;
    };
  }

  /** Gives the entries that this chunk completes. */
  write(chunk: string): RawEntry[] {
    const bytes = new TextEncoder().encode(chunk);
    const at = this.#at;
    this.#namesFormat ||= chunk.includes(FORMAT);
    this.#lastCharacter = chunk.trimEnd().at(-1) ?? this.#lastCharacter;
    this.#entries = [];
    try {
      this.#tokenizer.write(bytes);
    } catch {
      const before = bytes.subarray(0, Math.max(0, at.token - at.written));
      this.problem = { kind: 'notJson', line: this.#lines + newlines(before) };
    }
    this.#lines += newlines(bytes);
    at.written += bytes.length;
    if (at.written - at.entry > MAX_ENTRY_BYTES) this.problem ??= { kind: 'entryTooLarge' };
    return this.#entries;
  }

  end(): Result<Contents, FileProblem> {
    if (this.#lastCharacter === '') return refuse({ kind: 'empty' });
    if (this.problem) return refuse(this.#namesFormat ? this.problem : { kind: 'notBackup' });
    if (this.#depth > 0) return refuse(this.#whyUnfinished());
    const { format, version } = this.#outline;
    if (format !== FORMAT) return refuse({ kind: 'notBackup' });
    if (typeof version === 'number' && version > VERSION) return refuse({ kind: 'newer' });
    const outline = v.safeParse(outlineSchema, this.#outline);
    if (!outline.success) return refuse({ kind: 'damaged' });
    const { output } = outline;
    return ok({ version: output.version, exported: output.exported, counts: this.#counts });
  }

  /** Where the last closing brace lies inside a string, a quote is lost and the file is whole. */
  #whyUnfinished(): FileProblem {
    try {
      this.#tokenizer.end();
    } catch {
      if (this.#lastCharacter === '}') return { kind: 'notJson', line: this.#lines };
    }
    return { kind: 'cutShort' };
  }

  #take(info: ParsedTokenInfo): void {
    const { token, value, offset } = info;
    const opens = token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET;
    const closes = token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET;
    this.#at.token = offset;
    if (this.#depth === 0 && token !== TokenType.LEFT_BRACE) throw new SyntaxError('No object.');
    if (this.#depth === 1 && token === TokenType.STRING) this.#lastString = String(value);
    if (this.#depth === 1 && token === TokenType.LEFT_BRACKET) this.#outline[this.#lastString] = [];

    if (opens) this.#depth++;
    // Deeper values would overflow the stack of all that copies them, so a null stands for them.
    if (this.#depth <= MAX_DEPTH) this.#values.write(info);
    else if (closes && this.#depth === MAX_DEPTH + 1) {
      this.#tooDeep = true;
      this.#values.write({ token: TokenType.NULL, value: null });
    }
    if (closes) this.#depth--;
  }
}

export async function* rawEntries(
  source: Source,
  parser: BackupParser = new BackupParser(),
): AsyncGenerator<RawEntry> {
  for await (const chunk of source.chunks()) {
    yield* parser.write(chunk);
    if (parser.problem) return;
  }
}

/** Reads a file to its end and counts what it holds. Nothing is imported from one that fails this. */
export async function surveyBackup(
  source: Source,
  onEntry: (entry: RawEntry) => void = () => {},
): Promise<Result<Contents, FileProblem>> {
  if (source.size > MAX_BACKUP_BYTES) return refuse({ kind: 'tooLarge' });
  const parser = new BackupParser();
  for await (const entry of rawEntries(source, parser)) onEntry(entry);
  return parser.end();
}
