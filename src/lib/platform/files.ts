/** Hands the player a file to keep. */
export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Safari reads the blob only after the player has answered its prompt.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Reads a file in whichever encoding it was saved. The detector loads with the first file. */
export async function readText(file: Blob): Promise<string> {
  const { decodeText } = await import('$lib/records/decode');
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
