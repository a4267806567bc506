// Plays each game a little, and takes the pictures for the manifest and the README.
import type { Page } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { withBrowser } from '../../tests/bench/support/browser';
import * as blocks from '../../tests/e2e/blocks-player';
import { GomokuPage } from '../../tests/e2e/gomoku-page';
import { clickPairs } from '../../tests/e2e/link-player';
import * as snake from '../../tests/e2e/snake-player';
import { readyOffline } from '../../tests/e2e/support/offline';

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true };
const DESKTOP = { viewport: { width: 1280, height: 720 } };

const POSES: Record<string, (page: Page) => Promise<void>> = {
  async link(page) {
    await page.goto('link/play/');
    await clickPairs(page, 2);
    await page.waitForTimeout(1000);
  },
  async gomoku(page) {
    const table = new GomokuPage(page);
    await table.start('2 players');
    await table.play('h8 i9 i7 g9 h9 h10 j6 k5 j8 i11 j12 f8 e7 j7 g8 i8 h6 h7 g5');
    await page.mouse.move(0, 0);
    await page.waitForTimeout(1000);
  },
  async blocks(page) {
    await blocks.startStill(page);
    const planner = new blocks.Planner();
    for (let piece = 0; piece < 19; piece++) {
      const [shape] = await blocks.shapes(page);
      await blocks.tapKeys(page, [...planner.keysFor(shape), 'Space']);
      await page.clock.runFor(600);
    }
    await page.clock.runFor(4000);
  },
  async snake(page) {
    await snake.startRun(page);
    const pilot = await snake.Pilot.board(page, { sideways: true });
    await pilot.play(12);
  },
};

/** Playwright writes PNG alone; the page's canvas turns it into a WebP a tenth the size. */
async function saveAsWebp(page: Page, png: Buffer, path: string): Promise<void> {
  const url = await page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), {
      width: image.width,
      height: image.height,
    });
    canvas.getContext('2d')?.drawImage(image, 0, 0);
    return canvas.toDataURL('image/webp', 0.88);
  }, dataUrl(png));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, Buffer.from(url.split(',')[1], 'base64'));
}

function dataUrl(png: Buffer): string {
  return `data:image/png;base64,${png.toString('base64')}`;
}

await withBrowser(async ({ newPage }) => {
  const easel = await newPage({ viewport: { width: 1600, height: 704 } });
  const phones: Buffer[] = [];
  for (const [game, pose] of Object.entries(POSES)) {
    const page = await newPage(PHONE);
    await pose(page);
    const png = await page.screenshot();
    await page.context().close();
    await saveAsWebp(easel, png, `static/screenshots/${game}.webp`);
    phones.push(png);
  }

  const home = await newPage({ ...DESKTOP, serviceWorkers: 'allow' });
  await home.goto('./');
  await readyOffline(home);
  await home.reload();
  await home.getByRole('heading', { name: 'Recess' }).waitFor();
  await home.waitForTimeout(1000);
  await saveAsWebp(easel, await home.screenshot(), 'static/screenshots/home.webp');

  await easel.setContent(`<style>
    body { display: flex; gap: 32px; margin: 32px; background: #36302a }
    img { width: 360px; border-radius: 20px; outline: 6px solid #0e0c0a }
  </style>${phones.map((png) => `<img src="${dataUrl(png)}">`).join('')}`);
  await saveAsWebp(easel, await easel.screenshot(), 'docs/screenshot.webp');
});
