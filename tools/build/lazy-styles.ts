import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from './seal';

const LAZY_STYLESHEET = /\s*<link href="[^"]*\/assets\/(?!shell\.)[^"/]*" rel="stylesheet">/g;

/**
 * Kit links every stylesheet that a page might import on demand, in case the server rendered it.
 * Nothing is rendered there, and each import brings its own styles, so only the shell's need block.
 */
export function unlinkLazyStyles(folder: string): void {
  for (const page of listFiles(folder).filter((file) => file.endsWith('.html'))) {
    const path = join(folder, page);
    writeFileSync(path, readFileSync(path, 'utf8').replace(LAZY_STYLESHEET, ''));
  }
}
