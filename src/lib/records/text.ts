/** UTF-16 without a byte order mark shows as zero bytes, on one side of each Latin character. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zero = bytes.subarray(0, 64).indexOf(0);
  if (zero < 0) return null;
  return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

/** Reads a file however it was saved: UTF-8, UTF-16 or GBK, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    // Streaming forgives a last character that was cut in half, which is no sign of GBK.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const markedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return new TextDecoder('gb18030').decode(bytes.subarray(markedUtf8 ? 3 : 0));
  }
}
