// Formats that Recess does not read, so that it can refuse them by name.

/** By how a file begins, read as Latin-1. */
const SIGNATURES: [format: string, start: string][] = [
  ['ZIP', 'PK\x03\x04'],
  ['gzip', '\x1F\x8B'],
  ['RAR', 'Rar!'],
  ['7z', '7z\xBC\xAF'],
  ['PDF', '%PDF'],
  ['PNG', '\x89PNG'],
  ['JPEG', '\xFF\xD8\xFF'],
  ['GIF', 'GIF8'],
  ['Microsoft Office', '\xD0\xCF\x11\xE0'],
  ['RTF', '{\\rtf'],
  ['SQLite', 'SQLite format'],
  ['Yixin DB', '\x04\x22\x4D\x18'],
];

const TEXTS: [format: string, sign: RegExp][] = [
  ['HTML', /<!doctype html|<html[\s>]/i],
  ['XML', /^\s*<[?a-z]/i],
  ['Chess PGN', /\b\d+\.\s*(?:\S+\s+)?(?:[NBRQK][a-h]?x?[a-h][1-8]|O-O)\b/],
];

const EXTENSIONS = new Map([
  ['pos', 'Renju POS'],
  ['rdf', 'RenLib RDF'],
  ['bdt', 'RenjuBase BDT'],
  ['wzq', 'WZQ'],
  ['db', 'Yixin DB'],
  ['rec', 'Gomocup REC'],
]);

export function formatOfBytes(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  return SIGNATURES.find(([, signature]) => start.startsWith(signature))?.[0];
}

/** Less sure than a signature, so it is asked only of what did not open. */
export function formatOfText(text: string): string | undefined {
  return TEXTS.find(([, sign]) => sign.test(text.slice(0, 4096)))?.[0];
}

/** The least sure of all. */
export function formatOfName(name: string): string | undefined {
  return EXTENSIONS.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '');
}
