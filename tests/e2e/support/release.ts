import { test } from '@playwright/test';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { listFiles, offlineList, writeOfflineList } from '../../../tools/build/offline-list';
import { BUILD } from '../../site';

/**
 * A later release, made from the build in a moment. Every hashed file is renamed, as if all the code
 * had changed, so a tab on the older release can find its chunks in the older cache alone.
 */
export function nextRelease(label = 'next') {
  const folder = test.info().outputPath(label);
  const files = listFiles(BUILD);
  const hashed = files
    .filter((file) => file.startsWith('_app/immutable/'))
    .map((file) => basename(file));
  const names = new RegExp(hashed.join('|').replaceAll('.', '\\.'), 'g');
  const { version } = offlineList(BUILD);
  const rename = (text: string) => text.replace(names, `${label}-$&`).replaceAll(version, label);

  for (const file of files) {
    const content = readFileSync(join(BUILD, file));
    const path = join(folder, rename(file));
    mkdirSync(dirname(path), { recursive: true });
    if (file.endsWith('.html')) writeFileSync(path, rehashScripts(content.toString(), rename));
    else writeFileSync(path, /\.(js|css|json)$/.test(file) ? rename(content.toString()) : content);
  }
  return { folder, ...writeOfflineList(folder) };
}

/** Edits a page, and keeps its content security policy in step with its inline scripts. */
function rehashScripts(page: string, edit: (text: string) => string) {
  const hash = (code: string) => createHash('sha256').update(code).digest('base64');
  return [...page.matchAll(/<script>(.*?)<\/script>/gs)].reduce(
    (edited, [, code]) => edited.replace(hash(code), hash(edit(code))),
    edit(page),
  );
}
