import type { Page } from '@playwright/test';
import { entries } from '../../src/lib/core/log';
import { makeFumen } from '../../src/lib/games/blocks/zen/fumen';
import { button, dialog, figure, link, resultAction, SAVED_RUNS } from '../app';
import {
  begin,
  field,
  fixSeed,
  Planner,
  runUntilPlaying,
  shapes,
  startRun,
  startStill,
  tapKeys,
} from './blocks-player';
import { expectAccessible } from './support/axe';
import { setUp } from './support/setup';
import { expect, test } from './support/test';

async function clearLines(page: Page, planner: Planner, lines: number) {
  while (planner.lines < lines) {
    const keys = (await shapes(page)).flatMap((shape) =>
      planner.lines < lines ? [...planner.keysFor(shape), 'Space'] : [],
    );
    await tapKeys(page, keys);
  }
}

test('a Sprint is split against the best, in play, in its result and in its replay', async ({
  page,
}) => {
  const splits = page.getByRole('list', { name: 'Splits' }).getByRole('listitem');
  await fixSeed(page, 1);
  await startStill(page, 'Sprint', '20 lines');
  await page.clock.runFor(200);
  await clearLines(page, new Planner(), 20);
  await page.clock.runFor(1500);
  await expect(page.getByText('New best!')).toBeVisible();
  await page.clock.runFor(1000);
  await button(page, 'Play again').click();
  await runUntilPlaying(page);

  const planner = new Planner();
  await page.clock.runFor(700);
  await clearLines(page, planner, 10);
  await expect(splits).toHaveText([/^10\s+0:00\.[67]\d\s+\+0\.[45]\d$/]);
  await clearLines(page, planner, 20);
  await page.clock.resume();
  const result = dialog(page, '20 lines cleared!');
  await expect(result.getByRole('listitem')).toHaveText([/^10.*\+0/, /^20.*\+0/]);
  await expect(figure(result, 'Keys/piece')).toHaveText(/^\d\.\d\d$/);
  const faults = await figure(result, 'Faults').innerText();

  await (await resultAction(page, 'Watch')).click();
  await expect(splits.last()).toHaveText(/^20.*\+0/);
  await expect(figure(page, 'Faults')).toHaveText(faults);
});

test('Dig starts on ten of its rows', async ({ page }) => {
  await startStill(page, 'Dig', '18 rows');
  await expect(field(page)).toHaveAccessibleName(/height: 10 /);
  await expect(figure(page, 'Lines')).toHaveText('0/18');
});

test('Marathon has a finish line', async ({ page }) => {
  await startRun(page, 'Marathon');
  await expect(figure(page, 'Lines')).toHaveText('0/150');
});

test('an endless Marathon has none', async ({ page }) => {
  await page.goto('blocks/');
  await page.getByRole('switch', { name: /Endless/ }).check();
  await begin(page);
  await expect(figure(page, 'Lines')).toHaveText('0');
});

test('the drill gives a faulty piece back, and says what was enough', async ({ page }) => {
  await startStill(page, 'Finesse');
  const before = await shapes(page);
  await tapKeys(page, [...Array(5).fill('ArrowLeft'), 'Space']);
  await expect(page.getByRole('heading', { name: 'Again: 1 key is enough' })).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveText([/Hold left/, /Drop/]);
  expect(await shapes(page)).toEqual(before);

  await page.keyboard.down('ArrowLeft');
  await page.clock.runFor(500);
  await page.keyboard.press('Space');
  await expect(page.getByRole('listitem')).toHaveCount(0);
  await expect(figure(page, 'Faults')).toHaveText('1');
  expect((await shapes(page))[0]).toBe(before[1]);
});

test('a command left without a key is warned of', async ({ page }) => {
  await page.goto('blocks/');
  await button(page, 'Options').click();
  await button(page, 'Hold: C').click();
  await page.keyboard.press('z');
  await expect(page.getByRole('alert')).toHaveText('No key for: Turn left.');
  await button(page, 'Restore default keys and speeds').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('Zen', () => {
  const playing = (page: Page) => page.getByRole('status').getByText('Playing').waitFor();
  const fumen = makeFumen({ rows: ['GGG....GGG'], queue: ['I', 'O', 'O'], held: 'T' });

  async function savedRedos(page: Page) {
    const [{ log }] = await page.evaluate(SAVED_RUNS);
    return [...entries(log)].filter(([, { type }]) => type === 'redo').length;
  }

  test('a linked field is played, taken back, kept over a reload, and edited again', async ({
    page,
  }) => {
    await page.goto(`blocks/editor/#${fumen}`);
    await expect(page.getByLabel('First pieces')).toHaveValue('IOO');
    await expectAccessible(page);
    await button(page, 'Play from here').click();
    await playing(page);
    await expect(button(page, 'Hold: T')).toBeVisible();
    for (const [key, lines] of [
      ['Space', '1'],
      ['u', '0'],
      ['y', '1'],
      ['Control+z', '0'],
    ]) {
      await page.keyboard.press(key);
      await expect(figure(page, 'Lines')).toHaveText(lines);
    }
    await expectAccessible(page);

    await button(page, 'Redo').click();
    await button(page, 'Edit').click();
    await expect(page.getByLabel('First pieces')).toHaveValue(/^OO[A-Z]{4}/);
    await button(page, 'Undo').click();
    await expect(page.getByLabel('First pieces')).toHaveValue('IOO');
    await expect.poll(() => savedRedos(page)).toBe(2);
    await page.goto('blocks/play/');
    await button(page, 'Resume').click();
    await playing(page);
    await button(page, 'Undo').click();
    await expect(field(page)).toHaveAccessibleName('Falling piece: I. Stack height: 1 of 20.');
  });

  test('a field is drawn by dragging and by keys, and leaves as a fumen', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto('blocks/');
    await setUp(page, 'Zen');
    await link(page, 'Draw or paste a field').click();
    const sketch = button(page, /^Field/);
    await sketch.waitFor();
    const { x, y, width, height } = await sketch.boundingBox();
    await page.mouse.move(x + width * 0.05, y + height - 4);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.45, y + height - 4);
    await page.mouse.up();
    await page.getByRole('radio', { name: 'T', exact: true }).check();
    await sketch.focus();
    for (const key of ['ArrowUp', 'Space']) await page.keyboard.press(key);
    await page.getByLabel('First pieces').fill('s, z');

    await page.getByLabel('Paste a fumen').fill('v115@9g');
    await expect(page.getByRole('alert')).toHaveText('This fumen is cut short or damaged.');
    await button(page, 'Share as a fumen').click();
    await expect(page.getByText('Copied.')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      makeFumen({ rows: ['GGGGG.....', '....T.....'], queue: ['S', 'Z'], held: null }),
    );
  });
});
