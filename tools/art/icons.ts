// Draws the PNG icons from static/icons/icon.svg. Run `npm run icons` after changing it.
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { launchOptions } from '../../tests/chromium';

const icon = readFileSync('static/icons/icon.svg', 'utf8').replace(' width="144" height="144"', '');

/** For systems that cut their own outline. `scale` keeps the pieces clear of the cut. */
function fullBleed(scale: number): string {
  const shrink = `transform="scale(${scale})" transform-origin="64 64"`;
  return icon.replace(' rx="29"', '').replace('id="pieces"', shrink);
}

const ICONS = [
  { name: 'icon-192', size: 192, svg: icon },
  { name: 'icon-512', size: 512, svg: icon },
  // Android may keep only a circle of 80% of the width.
  { name: 'maskable-512', size: 512, svg: fullBleed(0.8) },
  { name: 'apple-180', size: 180, svg: fullBleed(1) },
];

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const { name, size, svg } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
  await page.screenshot({ path: `static/icons/${name}.png`, omitBackground: true });
}
await browser.close();
