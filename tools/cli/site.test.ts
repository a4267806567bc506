import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { Site } from '../../tests/site';
import { serve } from './serve';

const content = (file: string) => file.padEnd(1000);

const root = mkdtempSync(join(tmpdir(), 'recess-site-'));
const folder = join(root, 'build');
mkdirSync(join(folder, '_app/immutable'), { recursive: true });
mkdirSync(join(folder, 'link'));
for (const file of [
  'index.html',
  '404.html',
  'link/index.html',
  'service-worker.js',
  '_app/immutable/a.js',
  '../private.txt',
]) {
  writeFileSync(join(folder, file), content(file));
  writeFileSync(join(folder, `${file}.gz`), gzipSync(content(file)));
  writeFileSync(join(folder, `${file}.br`), brotliCompressSync(content(file)));
}
const site = await new Site(folder).start();

afterAll(async () => {
  await site.stop();
  rmSync(root, { recursive: true });
});

test.each([
  ['', 'index.html', 'no-cache'],
  ['link/?mode=daily', 'link/index.html', 'no-cache'],
  ['service-worker.js', 'service-worker.js', 'no-cache'],
  ['_app/immutable/a.js', '_app/immutable/a.js', 'public, max-age=31536000, immutable'],
])('/%s is %s, gzipped, with %s', async (path, file, caching) => {
  const response = await fetch(site.url(path), { headers: { 'accept-encoding': 'gzip' } });
  expect(await response.text()).toBe(content(file));
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(response.headers.get('cache-control')).toBe(caching);
});

test('a page without its last slash redirects, and keeps its query', async () => {
  expect((await fetch(site.url('link?mode=daily'))).url).toBe(site.url('link/?mode=daily'));
});

test.each([
  'nowhere/',
  '_app/immutable/gone.js',
  '%',
  '%00',
  '..%2Fprivate.txt',
  '..%5Cprivate.txt',
])('/%s gets the page for unknown addresses, which is never cached', async (path) => {
  const response = await fetch(site.url(path));
  expect([response.status, await response.text()]).toEqual([404, content('404.html')]);
  expect(response.headers.get('cache-control')).toBe('no-cache');
});

test('a range that runs backwards gets the whole file', async () => {
  const response = await fetch(site.url(), { headers: { range: 'bytes=5-2' } });
  expect(await response.text()).toBe(content('index.html'));
});

test('a port in use and a missing build are named', async () => {
  const address = { host: '127.0.0.1', port: Number(new URL(site.url()).port) };
  await expect(serve(folder, address)).rejects.toThrow(`Port ${address.port} is in use`);
  await expect(serve(root, address)).rejects.toThrow('Run "npm run build" first');
});
