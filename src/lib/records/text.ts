/** UTF-16 without a byte order mark shows as zero bytes, on one side of each Latin character. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zero = bytes.subarray(0, 64).indexOf(0);
  if (zero < 0) return null;
  return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

function markedUtf8(bytes: Uint8Array): boolean {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
}

/** Reads a file however it was saved: UTF-8, UTF-16 or GBK, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    // Streaming forgives a last character that was cut in half, which is no sign of GBK.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder('gb18030').decode(bytes.subarray(markedUtf8(bytes) ? 3 : 0));
  }
}

const CHUNK_BYTES = 1 << 20;

async function* decodeChunks(file: Blob, decoder: TextDecoder): AsyncGenerator<string> {
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    yield decoder.decode(await file.slice(at, at + CHUNK_BYTES).arrayBuffer(), { stream: true });
  }
}

async function isUtf8(file: Blob): Promise<boolean> {
  const chunks = decodeChunks(file, new TextDecoder('utf-8', { fatal: true }));
  try {
    while (!(await chunks.next()).done);
    return true;
  } catch {
    return false;
  }
}

/** The same as `decodeText`, a piece at a time, for a file that may be too large to hold. */
export async function* streamText(file: Blob): AsyncGenerator<string> {
  const start = new Uint8Array(await file.slice(0, 64).arrayBuffer());
  const encoding = utf16Order(start) ?? ((await isUtf8(file)) ? 'utf-8' : 'gb18030');
  const skipped = encoding === 'gb18030' && markedUtf8(start) ? 3 : 0;
  yield* decodeChunks(file.slice(skipped), new TextDecoder(encoding));
}
