import type { Page } from '@playwright/test';
import { JOURNEY, stopOf, taughtBy } from '../../src/lib/games/link/levels';
import { starsKey } from '../../src/lib/games/link/levels/progress';
import { columnOf, rowOf, type Cell, type Pair } from '../../src/lib/games/link/rules/board';
import { cellsWith } from '../../src/lib/games/link/rules/mechanics/mechanic';
import { moves } from '../../src/lib/games/link/rules/moves';
import { start } from '../../src/lib/games/link/rules/state';
import { button, choose, figure, link } from '../app';
import { boardOn, labelsOf, tilesOn } from './link-player';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const dealOf = (level: string) => start({ mode: 'journey', level }, 0);

/** Every level is eight cells wide. */
function tileAt(page: Page, cell: Cell) {
  const place = `row ${rowOf({ width: 8 }, cell) + 1}, column ${columnOf({ width: 8 }, cell) + 1}`;
  return boardOn(page).getByRole('button', { name: new RegExp(`${place}$`) });
}

async function tapPair(page: Page, pair: Pair) {
  for (const cell of pair) await tileAt(page, cell).tap();
}

/** Opens the map as a player would find it who had won every level. */
async function openWholeMap(page: Page) {
  await page.goto('link/');
  await button(page, 'Start').waitFor();
  await page.evaluate(
    (keys) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('recess');
        opening.onsuccess = () => {
          const tx = opening.result.transaction('progress', 'readwrite');
          for (const key of keys) tx.objectStore('progress').put({ game: 'link', key, value: 1 });
          tx.oncomplete = () => resolve(opening.result.close());
        };
      }),
    JOURNEY.map(({ id }) => starsKey(id)),
  );
  await link(page, 'Map').click();
}

async function openLevel(page: Page, id: string) {
  await button(page, new RegExp(`^${stopOf(id).number}\\. `)).click();
  await expect(tilesOn(page).first()).toBeVisible();
}

test('a new player is led to level 1, and a win leads on from the result, home and map', async ({
  page,
}) => {
  await page.goto('./');
  await link(page, 'Play Link').click();
  await expect(page.getByText('Journey · 1. Apple')).toBeVisible();
  for (const pair of dealOf('apple').proof) await tapPair(page, pair);
  await expect(page.getByRole('dialog', { name: 'Level 1 done!' })).toContainText('Longest chain');
  await expect(button(page, 'Next level')).toBeFocused();
  await expect(page.getByText('New best!')).toBeVisible();

  await page.goto('./');
  await link(page, 'Play Link').click();
  await expect(page.getByText('Journey · 2. Heart')).toBeVisible();
  await tapPair(page, dealOf('heart').proof[0]);
  await expect(figure(page, 'Pairs')).toHaveText(String(dealOf('heart').proof.length - 1));
  const left = await labelsOf(tilesOn(page));

  await button(page, 'Pause').click();
  await link(page, 'Map').click();
  await expect(button(page, /^1\. Apple, [123] stars? of 3/)).toBeEnabled();
  await expect(button(page, /^3\. Egg/)).toBeEnabled();
  await expect(button(page, '4. Tree, not open yet')).toBeDisabled();
  await button(page, /^2\. Heart/).click();
  await button(page, 'Resume').click();
  await expect.poll(() => labelsOf(tilesOn(page))).toEqual(left);
});

test('the largest levels have tiles of 40 px, whatever is written under them', async ({ page }) => {
  await openWholeMap(page);
  for (const id of ['scallop', 'bomb', 'tulip', 'trophy']) {
    await openLevel(page, id);
    await expect(async () => {
      const box = await tilesOn(page).first().boundingBox();
      expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(40);
    }).toPass({ timeout: 20_000 });
    await page.goBack();
  }
});

test('specials are named, a held tile says why, and a face-down one shows only when picked', async ({
  page,
}) => {
  const { board } = dealOf('trophy');
  const tileWith = (name) => tileAt(page, cellsWith(board, name)[0]);
  await openWholeMap(page);
  await openLevel(page, 'trophy');
  await expect(tileWith('bomb')).toHaveAccessibleName(/^[\w ]+, bomb with 8 moves left, row 3/);
  await expect(tileWith('clam')).toHaveAccessibleName(/, shut clam, drifting right, /);
  await expect(tileWith('faceDown')).toHaveAccessibleName(/^face down, row/);
  await tileWith('faceDown').tap();
  await expect(tileWith('faceDown')).toHaveAccessibleName(/^[\w ]+, face down, row/);
  await tileWith('ice').tap();
  await expect(page.getByText('Match next to ice to break it.').first()).toBeVisible();
  await expect(tileWith('ice')).toHaveAttribute('aria-pressed', 'false');
  await expectAccessible(page);
});

test('a hint off the deal’s own way comes from a worker, and can be played', async ({ page }) => {
  const { board, proof } = dealOf('ice-cream');
  await openWholeMap(page);
  await openLevel(page, 'ice-cream');
  await tapPair(page, [...moves(board)].find((move) => !move.includes(proof[0][0])) ?? proof[0]);
  const worker = page.waitForEvent('worker');
  await button(page, 'Hint, 3 left').tap();
  expect((await worker).url()).toContain('hint.worker');
  const hint = page.getByRole('status').getByText(/^Hint: /);
  const [, one, other] = /^Hint: (.*) and (.*)\.$/.exec(await hint.innerText()) ?? [];
  for (const name of [one, other]) await button(boardOn(page), name).tap();
  await expect(figure(page, 'Pairs')).toHaveText(String(proof.length - 2));
});

test('from its first special day, the daily explains its tiles before the clock runs', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-05T12:00');
  await page.goto('./');
  await button(page, 'Link daily').click();
  await expect(page.getByRole('region', { name: 'Tuesday' })).toContainText('Match next to ice');
  await expect(tilesOn(page)).toHaveCount(0);
  await button(page, 'Begin').click();
  await expect(boardOn(page).getByRole('button', { name: /frozen/ })).toHaveCount(8);
});

test('on an upright phone, Custom’s width, height and gravity are those on the screen', async ({
  page,
}) => {
  await page.goto('link/');
  await choose(page, 'Custom', 'Down');
  await page.getByLabel('Height').fill('8');
  for (const width of ['6', '10']) {
    await page.getByLabel('Width').fill(width);
    await expect(page.getByRole('radio', { name: 'Down' })).toBeChecked();
  }
  await button(page, 'Start').click();
  await expect(page.getByText(/^Custom · 10×8 .* Down$/)).toBeVisible();
  await expect(tilesOn(page).last()).toHaveAccessibleName(/row 8, column 10$/);
});

test('a level with ice is played by keys, from what a screen reader is told', async ({ page }) => {
  const focused = () => page.evaluate(() => document.activeElement?.ariaLabel ?? '');
  const news = page.getByRole('main').getByRole('status');
  const placeOf = (name: string) =>
    (/row (\d+), column (\d+)$/.exec(name) ?? []).slice(1).map(Number);
  async function pick(cell: Cell) {
    const [row, column] = [rowOf({ width: 8 }, cell) + 1, columnOf({ width: 8 }, cell) + 1];
    for (let presses = 0; presses < 80; presses++) {
      const [atRow, atColumn] = placeOf(await focused());
      const ahead = row - atRow || column - atColumn;
      if (ahead === 0) return page.keyboard.press('Enter');
      await page.keyboard.press(ahead > 0 ? 'ArrowRight' : 'ArrowLeft');
    }
    throw new Error(`The keys never reached row ${row}, column ${column}.`);
  }

  const stop = JOURNEY.find((stop) => taughtBy(stop) === 'ice');
  await openWholeMap(page);
  await button(page, new RegExp(`^${stop.number}\\. `)).press('Enter');
  await expect(boardOn(page)).toHaveAccessibleDescription('Match next to ice to break it.');
  await expect(boardOn(page).getByRole('button', { name: /frozen/ })).not.toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  const { proof } = dealOf(stop.id);
  for (const cell of proof[0]) await pick(cell);
  await expect(news).toHaveText(`Linked. ${proof.length - 1} left. Ice broke.`);
  for (const cell of proof[1]) await pick(cell);
  await expect(news).toContainText(`Linked. ${proof.length - 2} left.`);
});
