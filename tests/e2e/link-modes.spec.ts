import { solve } from '../../src/lib/games/link/hints/solve';
import { after, hasMoves, moves } from '../../src/lib/games/link/rules/moves';
import { rules } from '../../src/lib/games/link/rules';
import { button, choose, figure } from '../app';
import { clickPairs, labelsOf, readBoard, tileNamed, tilesOn, winBoard } from './link-player';
import { fixSeed, startRun, stopClock } from './link-screen';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';

async function setUpCustom(page, fields) {
  await page.goto('link/');
  await choose(page, 'Custom');
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label).fill(String(value));
}

test('a stage announces itself, carries the score, stays open, and is offered again', async ({
  page,
}) => {
  await stopClock(page);
  await startRun(page, 'Stages');
  await expect(page.getByRole('heading', { name: 'Stage 1' })).toBeVisible();
  await page.clock.fastForward(600_000);
  await expect(tilesOn(page)).toHaveCount(0);
  await button(page, 'Begin').click();
  await winBoard(page);
  await expect(page.getByRole('region', { name: 'Stage 2' })).toContainText('Stage 1 cleared');
  await page.clock.runFor(50);
  const carried = await figure(page, 'Score').innerText();
  await button(page, 'Begin').press('Enter');
  await expect(button(page, /^panda,/).first()).toBeVisible();

  await page.clock.fastForward(600_000);
  await page.clock.runFor(2000);
  await page.getByRole('dialog').waitFor();
  await page.clock.runFor(1000);
  await expect(figure(page.getByRole('dialog'), 'Score')).toHaveText(carried);
  await button(page, 'Try stage 2 again').click();
  await button(page, 'Begin').click();
  await page.clock.fastForward(600_000);
  await page.clock.runFor(2000);
  await expect(page.getByRole('dialog')).toContainText('only a run from the start ranks');

  await page.goto('link/');
  await expect(button(page, 'Stage 2')).toBeEnabled();
  await expect(button(page, 'Stage 3')).toBeDisabled();
});

test('stages that cannot be read are not shown as closed, and can be read again', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (...args) {
      if (this.name === 'progress' && !sessionStorage.mended)
        throw new DOMException('', 'UnknownError');
      return getAll.apply(this, args);
    };
  });
  await page.goto('link/');
  await choose(page, 'Stages');
  await expect(
    page.getByRole('alert').filter({ hasText: 'stages you have reached' }),
  ).toBeVisible();
  await expect(button(page, 'Stage 2')).toHaveCount(0);
  await page.evaluate(() => (sessionStorage.mended = 'yes'));
  await button(page, 'Try again').click();
  await expect(button(page, 'Stage 1')).toBeEnabled();
});

test('Enter in a custom field starts the run, unless the board is impossible', async ({ page }) => {
  await setUpCustom(page, { Width: 7, Height: 5 });
  await page.getByLabel('Height').press('Enter');
  await page.getByLabel('Height').fill('4');
  await page.getByLabel('Height').press('Enter');
  await expect(tilesOn(page)).toHaveCount(28);
});

test('the daily board is the same all day, and another the next', async ({ page }) => {
  await stopClock(page, '2026-03-14T12:00:00');
  await startRun(page, 'Daily');
  await expect(tilesOn(page)).toHaveCount(48);
  const board = await labelsOf(tilesOn(page));
  await clickPairs(page, 1);
  await page.clock.fastForward(200_000);
  await page.clock.runFor(2000);
  await button(page, 'Play again').click();
  await expect.poll(() => labelsOf(tilesOn(page))).toEqual(board);
  await page.clock.fastForward(86_400_000);
  await page.clock.runFor(2000);
  await button(page, 'Play again').click();
  await button(page, 'Start').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(tilesOn(page).first()).toBeEnabled();
  expect(await labelsOf(tilesOn(page))).not.toEqual(board);
});

test('a lost board gets no hint and costs none, and its dead end is rescued for free', async ({
  page,
}) => {
  const options = { mode: 'custom', width: 4, height: 4, kinds: 4, seconds: 0, gravity: 'none' };
  const trapIn = (board) =>
    [...moves(board)].find((move) => {
      const next = after(board, move);
      return hasMoves(next) && solve(next, () => true).kind === 'lost';
    });
  let seed = 0;
  while (!trapIn(rules.start(options, seed).board)) seed++;
  await fixSeed(page, seed);
  await stopClock(page);
  await setUpCustom(page, { Width: 4, Height: 4, Kinds: 4, Seconds: 0 });
  await button(page, 'Start').click();

  const { board, namesOf } = await readBoard(page);
  for (const name of namesOf(trapIn(board))) await tileNamed(page, name).click();
  await button(page, 'Hint, 3 left').click();
  await expect(page.getByRole('status').filter({ hasText: 'dead end' })).toBeAttached();
  await expect(button(page, 'Shuffle')).toBeVisible();
  await expect(button(page, 'Hint, 3 left')).toBeVisible();

  while ((await page.getByText('free shuffle').count()) === 0) {
    await clickPairs(page, 1);
    await page.clock.runFor(50);
  }
  await expect(button(page, 'Shuffle, 2 left')).toBeVisible();
  await winBoard(page);
});

test.describe('a custom board on an upright phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('explains an impossible choice at its field, and warns of small tiles', async ({ page }) => {
    await setUpCustom(page, { Width: 7, Height: 5 });
    await expect(page.getByLabel('Height')).toHaveAccessibleDescription(/35 tiles cannot/);
    await expect(button(page, 'Start')).toBeDisabled();
    await page.getByLabel('Height').fill('2');
    await expect(page.getByLabel('Kinds')).toHaveAccessibleDescription(/only 7 pairs/);
    await page.getByLabel('Height').fill('12');
    await expect(page.getByText(/px on this screen/)).toBeHidden();
    await page.getByLabel('Height').fill('18');
    await page.getByLabel('Width').fill('12');
    await expect(page.getByText('Tiles will be only 28 px on this screen.')).toBeVisible();
    await expectAccessible(page);
  });

  test('falls down the screen', async ({ page }) => {
    await stopClock(page);
    await setUpCustom(page, { Width: 8, Height: 10, Kinds: 10, Seconds: 60 });
    await choose(page, 'Down');
    await button(page, 'Start').click();
    await expect(figure(page, 'Seconds')).toHaveText('60');
    await clickPairs(page, 6);
    const places = (await labelsOf(tilesOn(page))).map((name) => name.match(/\d+/g).map(Number));
    const floating = places.filter(
      ([row, column]) => row < 10 && !places.some(([r, c]) => r === row + 1 && c === column),
    );
    expect([places.length, floating]).toEqual([68, []]);
  });
});
