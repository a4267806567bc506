import { ok, refuse } from '$lib/core/result';
import type { Entry, Parsed } from './draft';
import { judgeUnderBestRule, type Judge, type OpenedGame } from './judge';
import { parseMoveList } from './move-list';
import { formatOfText } from './other-formats';
import { looksLikePlayOk, parsePlayOk } from './playok';
import { looksLikePsq, parsePsq } from './psq';
import { looksLikeRif, parseRif } from './rif';
import { parseSgf } from './sgf';
import { looksLikeSgf } from './sgf-syntax';
import { withoutTags } from './tags';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;
/** renju.net gives all its games in one file. */
export const MAX_DATABASE_BYTES = 64 * 1024 * 1024;
/** After so many bad games in a row the rest are no better, and trying them would freeze the page. */
const GAMES_TRIED = 100;

export interface GameFile {
  count: number;
  game(index: number): Parsed<OpenedGame>;
  /** The games whose players, event or date hold every word of the query. */
  search(query: string): number[];
  /** The first game that opens. */
  first: { index: number; game: OpenedGame };
}

/** Without case or accents. */
function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** It fails, with the first game's problem, only if no game opens. */
export function openEntries(entries: Entry[], judge: Judge): Parsed<GameFile> {
  const game: GameFile['game'] = (index) => {
    const draft = entries[index].read();
    return draft.ok ? judge(draft.value) : draft;
  };
  let keywords: string[] | undefined;
  const search: GameFile['search'] = (query) => {
    const words = folded(query).match(/\S+/g) ?? [];
    if (words.length === 0) return [...entries.keys()];
    keywords ??= entries.map((entry) => folded(entry.keywords));
    return keywords.flatMap((text, index) =>
      words.every((word) => text.includes(word)) ? [index] : [],
    );
  };

  const count = entries.length;
  let failure: Parsed<GameFile> | undefined;
  for (let index = 0; index < Math.min(count, GAMES_TRIED); index++) {
    const opened = game(index);
    if (opened.ok) return ok({ count, game, search, first: { index, game: opened.value } });
    failure ??= opened;
  }
  return failure ?? refuse({ kind: 'empty' });
}

function isBinary(text: string): boolean {
  return /[^\P{Cc}\s]/u.test(text);
}

/** The content decides the format, since pasted text has no file name. */
function findEntries(text: string): Parsed<Entry[]> {
  // A comment in SGF may quote any other format.
  if (/^\s*\(;/.test(text)) return parseSgf(text);
  if (looksLikeRif(text)) return parseRif(text);
  if (looksLikePsq(text)) return ok([{ keywords: '', read: () => parsePsq(text) }]);
  // Moves copied out of an SGF file come without its brackets.
  if (/^[\s;]*[BW]\[[a-z]{2}\]/.test(text)) return parseSgf(`(;${text})`);
  // A tag is never SGF, whatever brackets its value holds.
  if (looksLikeSgf(/^\s*\[\w+ "/.test(text) ? withoutTags(text) : text)) return parseSgf(text);
  if (isBinary(text)) return refuse({ kind: 'notText' });
  return ok(looksLikePlayOk(text) ? parsePlayOk(text) : parseMoveList(text));
}

/** Opens any of the formats that are text. */
export function openText(written: string, judge: Judge = judgeUnderBestRule): Parsed<GameFile> {
  if (written.length > (looksLikeRif(written) ? MAX_DATABASE_BYTES : MAX_FILE_BYTES))
    return refuse({ kind: 'tooLarge' });
  // DOS programs end a file with Ctrl-Z.
  const text = written.replace('\u001A', '').replace(/\r\n?/g, '\n');
  const entries = findEntries(text);
  const file = entries.ok ? openEntries(entries.value, judge) : entries;
  if (file.ok || looksLikeRif(text)) return file;

  const format = formatOfText(text);
  if (format) return refuse({ kind: 'otherFormat', format });
  const quotesGarbage = 'text' in file.problem && file.problem.text.includes('\uFFFD');
  return quotesGarbage || isBinary(text) ? refuse({ kind: 'notText' }) : file;
}
