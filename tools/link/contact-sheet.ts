// Draws a contact sheet to look at: npx tsx tools/link/contact-sheet.ts out.png [pictures|levels]
import { chromium } from '@playwright/test';
import { CHAPTERS, JOURNEY, type Stop } from '$lib/games/link/levels';
import { loadPictures, SETS } from '$lib/games/link/pictures/sets';
import { columnOf, kindOf, rowOf, STONE } from '$lib/games/link/rules/board';
import { MECHANICS, specialsAt } from '$lib/games/link/rules/mechanics';
import { start } from '$lib/games/link/rules/state';
import { BACK, LOOKS } from '$lib/games/link/specials/looks';
import { launchOptions } from '../../tests/chromium';

/** Every set at 36 px, in colour and in greyscale. */
async function pictures(): Promise<string> {
  const sets = await Promise.all([...SETS, ...CHAPTERS].map(loadPictures));
  const rows = sets.map((set) =>
    set.map(({ art }) => `<svg viewBox="0 0 320 320">${art}</svg>`).join(''),
  );
  return `<style>
    body { width: 636px; display: grid; gap: 14px }
    div { display: grid; grid-template-columns: repeat(16, 36px); gap: 4px }
    svg { width: 32px; padding: 2px; border-radius: 6px; background: #fff8ea }
    div:nth-of-type(even) { filter: grayscale(1) }
  </style>${rows.map((row) => `<div>${row}</div>`.repeat(2)).join('')}`;
}

async function level(stop: Stop): Promise<string> {
  const art = await loadPictures(stop.chapter);
  const { board } = start({ mode: 'journey', level: stop.id }, 0);
  const cells = board.cells.map((content, cell) => {
    if (content === 0) return '';
    const specials = specialsAt(board, cell);
    const marks = specials
      .flatMap(({ name, count }) => {
        const { cover, badge = [] } = LOOKS[name];
        return MECHANICS[name].hides ? BACK : [...(cover?.(count) ?? []), ...badge];
      })
      .map(
        ([d, fill, stroke, width]) =>
          `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"/>`,
      );
    const face =
      content === STONE
        ? '<circle cx="16" cy="16" r="15" fill="#777"/>'
        : `<rect width="32" height="32" rx="5" fill="#fff8ea"/><g transform="scale(.1)">${art[kindOf(content)].art}</g>`;
    return `<g transform="translate(${33 * columnOf(board, cell)} ${33 * rowOf(board, cell)})">${face}${marks.join('')}</g>`;
  });
  return `<div>${stop.number} ${stop.id}<svg viewBox="0 0 264 330">${cells.join('')}</svg></div>`;
}

/** Every level of the journey as it is dealt, a chapter a row. */
async function levels(): Promise<string> {
  return `<style>
    body { display: grid; grid-template-columns: repeat(12, 120px); gap: 12px; color: #fff; font: 14px sans-serif }
  </style>${(await Promise.all(JOURNEY.map(level))).join('')}`;
}

const [path = 'contact-sheet.png', subject = 'pictures'] = process.argv.slice(2);
const draw = new Map(Object.entries({ pictures, levels })).get(subject);
if (!draw) {
  console.error(`There is no sheet of "${subject}". Choose pictures or levels.`);
  process.exit(2);
}
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 652, height: 720 }, deviceScaleFactor: 2 });
await page.setContent(`<body style="background: #26211d">${await draw()}`);
await page.screenshot({ path, fullPage: true });
await browser.close();
