import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { offlineList, writeOfflineList } from './offline-list';

/** The SHA-256 of "abc" and of nothing, from the standard's own examples. */
const ABC = 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=';
const EMPTY = 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=';

function site() {
  const folder = mkdtempSync(join(tmpdir(), 'recess-offline-list-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, content] of Object.entries({
    'index.html': 'abc',
    'index.html.gz': '',
    'link/index.html': '',
    'service-worker.js': '',
    '_app/version.json': '{"version":"v7"}',
    '_app/immutable/workers/chunks/a.js': 'abc',
    '_app/immutable/assets/font.woff2': '',
    'screenshots/home.webp': '',
  })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  return folder;
}

test('the list names pages by folder, holds worker chunks and fonts, and leaves out what play does not need', () => {
  expect(offlineList(site())).toEqual({
    version: 'v7',
    files: {
      '': ABC,
      'link/': EMPTY,
      '_app/immutable/workers/chunks/a.js': ABC,
      '_app/immutable/assets/font.woff2': EMPTY,
    },
  });
});

test('the written list does not list itself', () => {
  const folder = site();
  const first = writeOfflineList(folder);
  writeOfflineList(folder);
  expect(JSON.parse(readFileSync(join(folder, 'offline.json'), 'utf8'))).toEqual(first);
});
