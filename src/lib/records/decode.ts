// Firefox's encoding detector is large, so import this file only where a file is being opened.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { EncodingDetector } from 'chardetng-wasm/dist/chardetng_wasm.js';

/** Settles a close call, such as a title of two characters, in favour of Chinese. */
const LIKELY_DOMAIN = 'cn';

function decoderOf(detector: EncodingDetector, start: Uint8Array): TextDecoder {
  const guess = detector.guess(LIKELY_DOMAIN, true);
  detector.free();
  return new TextDecoder(getBOMEncoding(start) ?? guess);
}

export function decodeText(bytes: Uint8Array): string {
  const detector = EncodingDetector.new();
  detector.feed(bytes);
  return decoderOf(detector, bytes).decode(bytes);
}

/** For a file too large to hold. The detector reads up to the first chunk that is not plain ASCII. */
export async function* decodeChunks(
  chunks: () => Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): AsyncGenerator<string> {
  const detector = EncodingDetector.new();
  let start: Uint8Array | undefined;
  for await (const chunk of chunks()) {
    start ??= chunk;
    if (detector.feed(chunk)) break;
  }
  const decoder = decoderOf(detector, start ?? new Uint8Array());
  for await (const chunk of chunks()) yield decoder.decode(chunk, { stream: true });
}
