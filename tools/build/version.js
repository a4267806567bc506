import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** All that decides what the build writes. */
const FOLDERS = ['src', 'static', 'tools/build'];
const FILES = [
  'package.json',
  'package-lock.json',
  'svelte.config.js',
  'tsconfig.json',
  'vite.config.ts',
];

/**
 * Names a release by its sources. Kit's default is the time, which would offer players an update
 * after each build of the same sources.
 * @param {string} root
 * @returns {string}
 */
export function sourceVersion(root) {
  const inFolders = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => `${folder}/${file}`),
  );
  const hash = createHash('sha256');
  for (const file of [...FILES, ...inFolders].sort()) {
    const path = join(root, file);
    if (file.endsWith('.test.ts') || !statSync(path).isFile()) continue;
    hash.update(`\0${file}\0`).update(readFileSync(path));
  }
  return hash.digest('hex').slice(0, 12);
}
