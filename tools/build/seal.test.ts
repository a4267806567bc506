import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { compress, seal } from './seal';

const PAGE = '<meta name="release" content="" />';
const FILES = {
  'index.html': PAGE,
  'link/index.html': PAGE,
  'help/index.html': `${PAGE}<link>`,
  'service-worker.js': 'use(RELEASE)',
  '_app/immutable/workers/chunks/a.js': 'think()',
  'screenshots/home.webp': 'picture',
};

function site(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'recess-seal-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  return folder;
}

test('the offline list names pages by folder, holds worker chunks and leaves out screenshots', () => {
  expect(seal(site(FILES)).files).toEqual(['_app/immutable/workers/chunks/a.js', '', 'link/']);
});

test('the smallest page at each depth stands in for the others', () => {
  expect(seal(site(FILES)).pages).toEqual({ '': '', 'link/': 'link/', 'help/': 'link/' });
});

test('the version follows the content and nothing else', () => {
  const { version } = seal(site(FILES));
  expect(seal(site(FILES)).version).toBe(version);
  for (const [file, content] of Object.entries(FILES)) {
    expect(seal(site({ ...FILES, [file]: `${content} ` })).version, file).not.toBe(version);
  }
});

test('pages and worker carry the release once, however often the site is sealed', () => {
  const folder = site(FILES);
  const release = seal(folder);
  compress(folder);
  expect(seal(folder)).toEqual(release);
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  expect(read('link/index.html')).toBe(`<meta name="release" content="${release.version}" />`);
  expect(read('service-worker.js')).toBe(`const RELEASE=${JSON.stringify(release)};\nuse(RELEASE)`);
});

test('a page that could never pass the worker’s check fails the build', () => {
  expect(() => seal(site({ ...FILES, 'extra.html': '<p>' }))).toThrow('extra.html has no release');
});
