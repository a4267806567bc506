import { appendFileSync, cpSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { sourceVersion } from './version.js';

const CONFIGS = [
  'package.json',
  'package-lock.json',
  'svelte.config.js',
  'tsconfig.json',
  'vite.config.ts',
];

const copy = mkdtempSync(join(tmpdir(), 'recess-version-'));
for (const path of ['src', 'static', 'tools/build', ...CONFIGS]) {
  cpSync(path, join(copy, path), { recursive: true });
}
afterAll(() => rmSync(copy, { recursive: true }));

function changesVersion(edit: () => void) {
  const before = sourceVersion(copy);
  edit();
  return sourceVersion(copy) !== before;
}
const touch = (file: string) => () => appendFileSync(join(copy, file), ' ');

test('the same sources make the same version, wherever they stand', () => {
  expect(sourceVersion(copy)).toBe(sourceVersion('.'));
});

test.each(['src/routes/+page.svelte', 'static/404.html', 'tools/build/finish.ts', ...CONFIGS])(
  'a change to %s makes a new version',
  (file) => expect(changesVersion(touch(file))).toBe(true),
);

test('a renamed file makes a new version, and a changed test does not', () => {
  const rename = () => renameSync(join(copy, 'static/404.html'), join(copy, 'static/405.html'));
  expect(changesVersion(rename)).toBe(true);
  expect(changesVersion(touch('tools/build/version.test.ts'))).toBe(false);
});
