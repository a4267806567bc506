import { encode } from 'uqr';
import { button, dialog, giveUp, link, resultAction } from '../app';
import { clickPairs, labelsOf, tilesOn } from './link-player';
import { startRun } from './link-screen';
import { expect, test } from './support/test';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const lanes = (page) => page.getByRole('group', { name: 'Race' });

async function copiedBy(page, label) {
  await button(page, label).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Takes one pair, for 10 points, and gives up. */
async function shortRun(page) {
  await startRun(page);
  await expect(tilesOn(page)).toHaveCount(48);
  const dealt = await labelsOf(tilesOn(page));
  await clickPairs(page, 1);
  await giveUp(page);
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
  return dealt;
}

test('a friend’s ghost races through a reload and a restart, and the verdict goes back', async ({
  page: ada,
  profile,
}) => {
  const dealt = await shortRun(ada);
  const page = await profile.open(await copiedBy(ada, 'Challenge a friend'));
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Play the same deal').click();
  await expect(lanes(page)).toContainText('10 behind');

  await page.reload();
  await button(page, 'Restart').click();
  await expect.poll(() => labelsOf(tilesOn(page))).toEqual(dealt);
  await expect(lanes(page)).toContainText('10 behind');
  await giveUp(page);
  await expect(dialog(page, 'Ada wins this one')).toContainText('you 0 – 1 Ada');
  await page.getByRole('textbox', { name: 'Name' }).fill('Bo');

  await button(page, 'Play again').click();
  await expect.poll(() => labelsOf(tilesOn(page))).toEqual(dealt);
  await clickPairs(page, 2);
  await expect(lanes(page)).toContainText('ahead');
  await giveUp(page);
  await expect(dialog(page, 'You beat Ada!')).toContainText('you 1 – 1 Ada');
  await expect(button(page, 'Send it back')).toBeFocused();
  const score = await page.getByRole('dialog').getByRole('definition').first().textContent();

  await ada.goto(await copiedBy(page, 'Send it back'));
  for (const look of [() => {}, () => ada.reload()]) {
    await look();
    await expect(ada.getByRole('heading', { name: 'Bo wins this one' })).toBeVisible();
    await expect(ada.getByRole('definition')).toHaveText(['10', score]);
    await expect(ada.getByText('you 0 – 1 Bo')).toBeVisible();
  }
});

test('a record of one’s own is raced on its deal, from its result or the history', async ({
  page,
}) => {
  const dealt = await shortRun(page);
  await (await resultAction(page, 'Race this run')).click();
  await expect(lanes(page)).toContainText('Earlier run');
  await giveUp(page);
  await expect(dialog(page, 'Your earlier run wins')).not.toContainText('All races');

  await link(page, 'History').click();
  await page.getByRole('table').getByRole('button').first().click();
  await button(page, 'Race this run').click();
  await expect(lanes(page)).toContainText('Earlier run');
  await expect.poll(() => labelsOf(tilesOn(page))).toEqual(dealt);
});

test('the QR code holds the same link that is shared', async ({ page }) => {
  await shortRun(page);
  const { data } = encode(await copiedBy(page, 'Challenge a friend'), { ecc: 'L', border: 4 });
  await (await resultAction(page, 'QR code')).click();
  const drawn = await page
    .getByRole('img', { name: 'QR code' })
    .locator('path')
    .evaluate(
      (path, rows) =>
        rows.map((row, y) => row.map((_, x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 }))),
      data,
    );
  expect(drawn).toEqual(data);
});
