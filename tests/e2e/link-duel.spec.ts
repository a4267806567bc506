import type { Locator, Page } from '@playwright/test';
import { button, choose, giveUp, link, SAVED_RUNS } from '../app';
import { findPair, labelsOf, tileNamed, tilesOn } from './link-player';
import { rows } from './records';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';

const sideOf = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function startFriends(page: Page) {
  await page.goto('link/');
  await choose(page, '2 players');
  await page.getByLabel('Player 1').fill('Ada');
  await page.getByLabel('Player 2').fill('小明');
  await button(page, 'Start').click();
  await button(page, 'Begin').click();
  const sides = [sideOf(page, 'Ada'), sideOf(page, '小明')];
  for (const side of sides) await expect(tilesOn(side)).toHaveCount(48);
  return sides;
}

async function centreOf(tile: Locator) {
  const box = await tile.boundingBox();
  if (!box) throw new Error('The board is hidden.');
  expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(40);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('two people face each other over the same deal, and can touch at once', async ({ page }) => {
    const sides = await startFriends(page);
    expect(await labelsOf(tilesOn(sides[0]))).toEqual(await labelsOf(tilesOn(sides[1])));
    const session = await page.context().newCDPSession(page);
    for (const name of await findPair(sides[0])) {
      const [near, far] = await Promise.all(sides.map((side) => centreOf(tileNamed(side, name))));
      expect(near.x + far.x).toBeCloseTo(360, 0);
      const touchPoints = [near, far].map((point, id) => ({ ...point, id }));
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    for (const side of sides) await expect(tilesOn(side)).toHaveCount(46);
    await expectAccessible(page);
  });
});

test('on a wide screen one has the keys while the other has the mouse', async ({ page }) => {
  const [left, right] = await startFriends(page);
  const pair = await findPair(left);
  const order = await labelsOf(tilesOn(left));
  // The first key shows the cursor on the first tile, and left and right go through them in order.
  await page.keyboard.press('d');
  let at = 0;
  for (const name of pair) {
    for (const to = order.indexOf(name); at !== to; at += Math.sign(to - at))
      await page.keyboard.press(to > at ? 'd' : 'a');
    await tileNamed(right, name).click();
    await page.keyboard.press('Space');
  }
  for (const side of [left, right]) await expect(tilesOn(side)).toHaveCount(46);

  await giveUp(page);
  const tally = page.getByRole('dialog', { name: 'A draw' }).getByRole('row');
  await expect(tally).toHaveText([/Name/, /Ada\s*0\s*0\s*1/, /小明\s*0\s*0\s*1/]);
});

test('a bot plays on after a reload, and wins two rounds from a player who makes no move', async ({
  page,
}) => {
  const hurryUntil = (awaited: Locator) =>
    expect(async () => {
      await page.clock.fastForward(10_000);
      expect(await awaited.isVisible()).toBe(true);
    }).toPass({ intervals: [20] });

  await page.clock.install();
  await page.goto('link/');
  await choose(page, 'Versus', 'Falcon');
  await button(page, 'Start').click();
  await button(page, 'Begin').click();
  await hurryUntil(sideOf(page, 'Falcon').getByRole('img', { name: /^(?!24)\d+ pairs left$/ }));
  await expect
    .poll(async () => JSON.stringify(await page.evaluate(SAVED_RUNS)))
    .toContain('"player":1');
  await page.reload();
  await button(page, 'Resume').click();

  await hurryUntil(page.getByText('Falcon takes the round by 24 pairs!'));
  await button(page, 'Begin').press('Enter');
  await hurryUntil(page.getByRole('dialog', { name: 'Falcon wins 2–0' }));
  await expect(page.getByRole('row').last()).toHaveText(/0\s*1\s*0/);

  await link(page, 'History').click();
  await expect(rows(page).getByRole('cell')).toContainText(['Player 1', 'Falcon']);
  await page.goto('link/');
  await expect(page.getByRole('radio', { name: /^Falcon.*0 won, 1 lost/ })).toBeChecked();
});

test.describe('on a narrow phone, in Spanish', () => {
  test.use({ viewport: { width: 320, height: 640 }, locale: 'es' });

  test('Start stays put as one bot’s note gives way to another’s', async ({ page }) => {
    await page.goto('link/');
    await choose(page, 'Versus', 'Tortuga');
    await expect(page.getByText(/^Vista aguda/)).toBeHidden();
    const place = await button(page, 'Empezar').boundingBox();
    await choose(page, 'Halcón');
    await expect(page.getByText(/^Vista aguda/)).toBeVisible();
    expect(await button(page, 'Empezar').boundingBox()).toEqual(place);
  });
});
