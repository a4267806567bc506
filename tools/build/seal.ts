import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Release } from '../../src/lib/platform/updates-protocol';

const WORKER = 'service-worker.js';
const PAGE = /index\.html$/;
const PAGE_STAMP = /(?<=<meta name="release" content=")\w*/;
const WORKER_STAMP = /^const RELEASE=.*\n/;
const TEXT = /\.(html|js|css|json|svg|webmanifest)$/;
/** Below this many bytes, gzip's own header outweighs what it saves. */
const WORTH_COMPRESSING = 200;
/** Kit must ask the network for its version file, and play needs no notices or large pictures. */
const ONLINE_ONLY =
  /^(service-worker\.js|licences\.txt|_app\/(version\.json|env\.js)|\..*|screenshots\/.*|icons\/.*\.png)$/;

/** Every built file but the compressed copies, named as in a URL. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(gz|br)$/.test(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

/**
 * Pages are empty until the router draws them, and differ only in how far up their links reach. So
 * the smallest page at each depth stands in for the others.
 */
export function offlineCopy(folder: string): Omit<Release, 'version'> {
  const all = listFiles(folder).filter((file) => !ONLINE_ONLY.test(file));
  const size = (page: string): number => statSync(join(folder, page, 'index.html')).size;
  const depth = (page: string): number => page.split('/').length;
  const bySize = all
    .filter((file) => PAGE.test(file))
    .map((file) => file.replace(PAGE, ''))
    .sort((a, b) => size(a) - size(b));
  const pages = Object.fromEntries(
    bySize.map((page) => [page, bySize.find((other) => depth(other) === depth(page)) ?? page]),
  );
  const standIns = new Set(Object.values(pages));
  return { files: [...all.filter((file) => !PAGE.test(file)), ...standIns], pages };
}

/** A file's content with a release written into it, or with none. */
function stamp(file: string, content: Buffer, release?: Release): Buffer | string {
  if (file.endsWith('.html')) {
    if (!PAGE_STAMP.test(content.toString())) throw new Error(`${file} has no release meta tag.`);
    return content.toString().replace(PAGE_STAMP, release?.version ?? '');
  }
  if (file !== WORKER) return content;
  const code = content.toString().replace(WORKER_STAMP, '');
  return release ? `const RELEASE=${JSON.stringify(release)};\n${code}` : code;
}

/**
 * Names a built site by its content, so that the same sources make the same release, and tells its
 * pages and its service worker. Sealing twice changes nothing.
 */
export function seal(folder: string): Release {
  const contents = listFiles(folder).map(
    (file) => [file, readFileSync(join(folder, file))] as const,
  );
  const hash = createHash('sha256');
  for (const [file, content] of contents) hash.update(`\0${file}\0`).update(stamp(file, content));

  const release = { version: hash.digest('hex').slice(0, 12), ...offlineCopy(folder) };
  for (const [file, content] of contents) {
    writeFileSync(join(folder, file), stamp(file, content, release));
  }
  return release;
}

/** Writes a gzip and a Brotli copy beside each text file, for servers that look for them. */
export function compress(folder: string): void {
  for (const file of listFiles(folder).filter((name) => TEXT.test(name))) {
    const path = join(folder, file);
    const content = readFileSync(path);
    if (content.length < WORTH_COMPRESSING) continue;
    writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(content));
  }
}
