import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { GAMES } from '../app';
import { expect, test } from './support/test';

const LARGE = { seed: 1, turns: 14, x: 0, width: 420, height: 480 };
const SMALL = { seed: 2, turns: 6, x: 480, width: 170, height: 150 };
const PAGE = `<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="page.css">
  <script type="module" src="page.js"></script>`;

let folder: string;

// One worker builds the page once.
test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 660, height: 480 }, contextOptions: { reducedMotion: 'reduce' } });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'recess-boards-'));
  // A board has no use for the router, so Kit's modules are empty here.
  writeFileSync(join(folder, 'empty.js'), 'export {};');
  writeFileSync(join(folder, 'index.html'), PAGE);
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [svelte()],
    resolve: {
      alias: [
        { find: '$lib', replacement: resolve('src/lib') },
        { find: /^\$app\/.*/, replacement: join(folder, 'empty.js') },
      ],
    },
    worker: { format: 'es' },
    build: {
      outDir: folder,
      cssCodeSplit: false,
      rolldownOptions: {
        input: 'tests/e2e/support/boards-page.ts',
        shimMissingExports: true,
        output: { entryFileNames: 'page.js', assetFileNames: 'page[extname]' },
      },
    },
  });
});

test.afterAll(() => rmSync(folder, { recursive: true }));

// A game of Gomoku has no deal to hide.
for (const { id, name } of GAMES.filter(({ id }) => id !== 'gomoku')) {
  test(`a veiled board of ${name} shows how far a run is, and nothing of its deal`, async ({
    page,
    site,
  }) => {
    site.deploy(folder);
    async function picture(seed, turns, veiled) {
      await page.goto(site.url());
      const placing = { ...LARGE, seed, turns, veiled };
      await page.evaluate(([id, placing]) => window.showBoard(id, placing), [id, placing]);
      await page.waitForLoadState('networkidle');
      return (await page.getByRole('figure').screenshot()).toString('base64');
    }

    expect((await picture(1, 0, false)) === (await picture(2, 0, false))).toBe(false);
    const atStart = await picture(1, 0, true);
    expect((await picture(2, 0, true)) === atStart).toBe(true);
    expect((await picture(1, 40, true)) === atStart).toBe(false);
  });
}

for (const { id, name } of GAMES) {
  test(`two boards of ${name} share a page, and each looks as it does alone`, async ({
    page,
    site,
  }) => {
    site.deploy(folder);
    const room = ({ seed }) => page.getByRole('figure', { name: `${seed}` });
    const picture = async (placing) => (await room(placing).screenshot()).toString('base64');
    async function show(...placings) {
      await page.goto(site.url());
      for (const placing of placings) {
        await page.evaluate(([id, placing]) => window.showBoard(id, placing), [id, placing]);
      }
      await page.waitForLoadState('networkidle');
    }

    const alone = new Map();
    for (const placing of [LARGE, SMALL, { ...LARGE, seed: 3, turns: 2 }]) {
      await show(placing);
      alone.set(placing, await picture(placing));
    }
    expect(new Set(alone.values()).size, 'another state gives another picture').toBe(3);

    await show(LARGE, SMALL);
    for (const placing of [LARGE, SMALL]) {
      await expect.poll(async () => (await picture(placing)) === alone.get(placing)).toBe(true);
      const board = room(placing).locator('[role=img], [role=group]').first();
      const { width, height } = await board.boundingBox();
      const filled = Math.max(width / placing.width, height / placing.height);
      expect(filled).toBeGreaterThan(0.8);
      expect(filled).toBeLessThanOrEqual(1);
    }
  });
}
