// Draws every set at 36 px, in colour and in greyscale: npx tsx tools/link/contact-sheet.ts out.png
import { chromium } from '@playwright/test';
import { loadPictures, SETS } from '$lib/games/link/pictures/sets';
import { launchOptions } from '../../tests/chromium';

const STYLE = `
  body { margin: 0; padding: 8px; background: #26211d; display: grid; gap: 14px }
  div { display: grid; grid-template-columns: repeat(16, 36px); gap: 4px }
  svg { width: 32px; padding: 2px; border-radius: 6px; background: #fff8ea }
  div:nth-of-type(even) { filter: grayscale(1) }`;

const sets = await Promise.all(SETS.map(loadPictures));
const sheets = sets.map((set) =>
  set.map(({ art }) => `<svg viewBox="0 0 320 320">${art}</svg>`).join(''),
);
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 652, height: 720 }, deviceScaleFactor: 2 });
await page.setContent(
  `<style>${STYLE}</style>` + sheets.map((sheet) => `<div>${sheet}</div>`.repeat(2)).join(''),
);
await page.screenshot({ path: process.argv[2] ?? 'contact-sheet.png', fullPage: true });
await browser.close();
