// It brings the encoding detector with it, so a page imports it only once there is a file to open.
import { refuse } from '$lib/core/result';
import { decodeText } from '$lib/records/decode';
import type { Parsed } from './draft';
import { judgeUnderBestRule, type Judge } from './judge';
import { MAX_FILE_BYTES, openEntries, openText, type GameFile } from './open';
import { formatOfBytes, formatOfName } from './other-formats';
import { looksLikeRenLib, parseRenLib } from './renlib';
import { looksLikeRif } from './rif';

/** A bracket that closes a value, as what follows it shows, straight after a byte outside ASCII. */
const CLOSING_BRACKET =
  /(?<=[^\p{ASCII}])[\]}](?=[\r\n]|[\s;()]{0,40}(?:\w{0,40}\[|$)| ?[a-t]\d)/gu;
/** No encoding takes this for the second half of a character, and no text holds it. */
const GUARD = '\x1F';
const UTF16_MARKS = [0xfe, 0xff];

/** The dashes and the unbreakable space of Windows-1252, by their bytes. */
const SEPARATORS = new Map([
  [0x96, '-'],
  [0x97, '-'],
  [0xa0, ' '],
]);

/** Between two moves or in a score, such a byte would pair up in GBK with the letter or digit after it. */
function withPlainSeparators(bytes: Uint8Array): Uint8Array {
  const plain = new Uint8Array(bytes);
  for (const [byte, separator] of SEPARATORS) {
    for (let at = bytes.indexOf(byte, 1); at > 0; at = bytes.indexOf(byte, at + 1)) {
      const around = String.fromCharCode(...bytes.subarray(at - 1, at + 3));
      if (/^[\d.,:].[a-t]?\d/i.test(around)) plain[at] = separator.charCodeAt(0);
    }
  }
  return plain;
}

/**
 * In GBK and its like, `]` may be the second byte of a character, so the last letter of a Latin-1
 * `André]` could swallow the bracket. Guarded, a wrong guess garbles that letter and nothing else.
 */
function decodeKeepingBrackets(bytes: Uint8Array): string {
  const brackets = [...new TextDecoder('latin1').decode(bytes).matchAll(CLOSING_BRACKET)];
  const guarded = new Uint8Array(bytes.length + brackets.length).fill(GUARD.charCodeAt(0));
  const starts = [0, ...brackets.map(({ index }) => index)];
  starts.forEach((start, guards) =>
    guarded.set(bytes.subarray(start, starts[guards + 1]), start + guards),
  );
  return decodeText(guarded).replaceAll(`${GUARD}]`, ']').replaceAll(`${GUARD}}`, '}');
}

function openBytes(bytes: Uint8Array, judge: Judge): Parsed<GameFile> {
  const format = formatOfBytes(bytes);
  if (format) return refuse({ kind: 'otherFormat', format });
  if (bytes.length > MAX_FILE_BYTES && !looksLikeRif(decodeText(bytes.subarray(0, 40_000))))
    return refuse({ kind: 'tooLarge' });
  if (looksLikeRenLib(bytes))
    return openEntries([{ keywords: '', read: () => parseRenLib(bytes) }], judge);
  const isUtf16 = UTF16_MARKS.includes(bytes[0]);
  const text = isUtf16 ? decodeText(bytes) : decodeKeepingBrackets(withPlainSeparators(bytes));
  return openText(text, judge);
}

/** The content decides the format. The name only helps to say what a file that does not open is. */
export function openFile(
  name: string,
  bytes: Uint8Array,
  judge: Judge = judgeUnderBestRule,
): Parsed<GameFile> {
  const file = openBytes(bytes, judge);
  const isUnknown = !file.ok && ['notText', 'unreadable', 'empty'].includes(file.problem.kind);
  const format = isUnknown && formatOfName(name);
  return format ? refuse({ kind: 'otherFormat', format }) : file;
}
