import { emptyLog, logWriter } from '../../src/lib/core/log';
import { createRandom, nextInt } from '../../src/lib/core/random';
import { makeRunCode } from '../../src/lib/records/share/challenge-code';
import { button, dialog, figure, giveUp, link } from '../app';
import { goldens, links } from '../released';
import { clickPairs, labelsOf, tilesOn } from './link-player';
import { startRun } from './link-screen';
import { backupOf, downloadBy, importBackup, pickFile, rows } from './records';
import { expectAccessible } from './support/axe';
import { addDevice } from './support/device';
import { readyOffline } from './support/offline';
import { expect, test } from './support/test';

const released = (game: string) => links().find((link) => link.game === game);
const heading = (page, name) => page.getByRole('heading', { name });
const deal = (page) => labelsOf(tilesOn(page));

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copiedLink(page, label) {
  await button(page, label).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a link is copied on a page without HTTPS, which has no clipboard object', async ({
  page,
}) => {
  await page.goto('link/play/');
  await clickPairs(page, 1);
  await giveUp(page);
  await page.evaluate(() => (navigator.clipboard.writeText = undefined));
  expect(await copiedLink(page, 'Challenge a friend')).toMatch(/\/replay\/#1-/);
});

test('a friend plays the same deal from a link, and sees who won', async ({ page, profile }) => {
  await startRun(page);
  await expect(tilesOn(page)).toHaveCount(48);
  const dealt = await deal(page);
  await clickPairs(page, 1);
  await giveUp(page);
  await page.getByRole('textbox', { name: 'Name' }).fill('<i>小明');

  const friend = await profile.open(await copiedLink(page, 'Challenge a friend'));
  await expect(heading(friend, '<i>小明 challenges you')).toBeVisible();
  await expect(figure(friend, 'Score')).toHaveText('10');
  await expectAccessible(friend);
  await button(friend, 'Watch').click();
  await button(friend, 'Close the replay').click();
  await button(friend, 'Play the same deal').click();
  await expect.poll(() => deal(friend)).toEqual(dealt);
  await clickPairs(friend, 2);
  await giveUp(friend);
  await expect(dialog(friend, 'You beat <i>小明!')).toBeVisible();
  await link(friend, 'History').click();
  await expect(rows(friend)).toHaveText([/You beat <i>小明!.*Unranked/s]);
});

test.describe('a friend’s daily', () => {
  const { run } = goldens('link').find(({ run }) => run.origin === 'daily');

  for (const [when, day, watch, standing] of [
    ['ranks as a first try', run.options.day, false, 'Rank 1'],
    ['does not rank once it was watched', run.options.day, true, 'only a fresh deal ranks'],
    ['does not rank on a later day', '2030-01-01', false, 'only a fresh deal ranks'],
  ]) {
    test(when, async ({ page }) => {
      await page.clock.setFixedTime(`${day}T12:00`);
      await page.goto(`replay/#${await makeRunCode(run)}`);
      if (watch) {
        await button(page, 'Watch').click();
        await button(dialog(page, 'Use up your ranked try?'), 'Go ahead').click();
        await button(page, 'Close the replay').click();
      }
      await button(page, 'Play the same deal').click();
      await clickPairs(page, 1);
      await giveUp(page);
      await expect(page.getByText(standing)).toBeVisible();
    });
  }

  test('from a time zone ahead is not shown, nor spent, without a question', async ({ page }) => {
    const noon = new Date(`${run.options.day}T12:00`).getTime();
    const code = await makeRunCode(run);
    await page.clock.setFixedTime(noon - 86_400_000);
    await page.goto(`replay/?watch#${code}`);
    await button(dialog(page, 'Use up your ranked try?'), 'Cancel').click();
    await button(page, 'Play the same deal').click();
    await button(dialog(page, 'Use up your ranked try?'), 'Cancel').click();
    await page.clock.setFixedTime(noon);
    await page.reload();
    await button(page, 'Play the same deal').click();
    await clickPairs(page, 1);
    await giveUp(page);
    await expect(page.getByText('Rank 1')).toBeVisible();
  });
});

test('the share sheet gets the link, and it is copied only if the sheet fails', async ({
  page,
}) => {
  const challenge = button(page, 'Challenge a friend');
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const opened = (count) => expect.poll(() => page.evaluate('device.shared.length')).toBe(count);
  await addDevice(page);
  await page.goto('link/play/');
  await giveUp(page);
  await page.evaluate(() => navigator.clipboard.writeText('untouched'));

  await challenge.click();
  await opened(1);
  const [{ url }] = await page.evaluate(() => device.shared);
  expect(url).toMatch(/^http.*\/replay\/#1-\d+-/);
  // A second press, while the sheet is still sliding in.
  await challenge.click();
  await expect.poll(() => page.evaluate('device.refusedShares')).toEqual(['InvalidStateError']);
  await page.evaluate(() => device.closeSheet('AbortError'));
  await challenge.click();
  await opened(2);
  await page.evaluate(() => device.closeSheet());
  await challenge.click();
  await opened(3);
  expect(await clipboard()).toBe('untouched');

  await page.evaluate(() => device.closeSheet('DataError'));
  await expect.poll(clipboard).toBe(url);

  await page.evaluate(() => navigator.clipboard.writeText('untouched'));
  await page.evaluate(() => (device.activationLapses = true));
  await challenge.click();
  await expect.poll(clipboard).toBe(url);
  expect(await page.evaluate('device.refusedShares.slice(1)')).toEqual(['NotAllowedError']);
});

test('a link opens offline, under a sub-path', async ({ profile, site }) => {
  site.moveTo('/games/');
  await readyOffline(await profile.open(site.url()));
  await site.stop();
  const { code, outcome } = released('blocks');
  const page = await profile.open(site.url(`replay/#${code}`));
  await expect(figure(page, 'Score')).toHaveText(outcome.score.toLocaleString('en'));
  await button(page, 'Watch').click();
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
});

test('a Gomoku link shares the game, and claims no score', async ({ page }) => {
  await page.goto(`replay/#${released('gomoku').code}`);
  await expect(heading(page, 'Ada vs 小明')).toBeVisible();
  await expect(page.getByRole('main').getByRole('button')).toHaveText(['Watch']);
  await expect(page.getByText('Score')).toHaveCount(0);
});

test('opening a link leaves a saved run alone', async ({ page }) => {
  await startRun(page);
  await clickPairs(page, 1);
  await page.goto(`replay/#${released('link').code}`);
  await button(page, 'Play the same deal').click();
  await button(dialog(page, 'Discard the run under way?'), 'Cancel').click();
  await page.goto('link/play/');
  await button(page, 'Resume').click();
  await expect(tilesOn(page)).toHaveCount(46);
});

test('a link that cannot be opened says why', async ({ page }) => {
  const { code } = released('link');
  const [{ run }] = goldens('snake');
  for (const [bad, message] of [
    [code.slice(0, 100), 'cut short'],
    [`2${code.slice(1)}`, 'newer version'],
    [await makeRunCode({ ...run, ticks: 1e12 }), 'over the limit of 24 hours'],
    [await makeRunCode({ ...run, version: 2 }), 'needs a newer version'],
  ]) {
    await page.goto(`replay/#${bad}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
});

test('a run too long for a link goes as its deal, or as a file', async ({ page }) => {
  const [{ run: model }] = goldens('blocks');
  const run = { ...model, ticks: 0, log: emptyLog() };
  const [append, random] = [logWriter(run.log), createRandom(1)];
  for (let count = 0; count < 4000; count++) {
    const handling = { delay: 1 + nextInt(random, 20), rate: nextInt(random, 7), softDrop: 20 };
    append(0, { type: 'handling', handling });
  }
  append(0, { type: 'giveUp' });
  const outcome = { result: 'lost', score: 0, ticks: 0, penalty: 0 };
  await importBackup(page, await backupOf([{ date: 0, outcome, run }]));

  await page.goto('history/');
  await rows(page).getByRole('button').click();
  await button(page, 'Challenge a friend').click();
  await expect(dialog(page, 'This run is too long for a link')).toBeVisible();
  const file = await downloadBy(page, 'Download the run as a file');
  await page.goto(await copiedLink(page, 'Share the deal alone'));
  await expect(page.getByText('the deal alone')).toBeVisible();
  await expect(page.getByRole('main').getByRole('button')).toHaveText(['Play the same deal']);

  await page.goto('history/');
  await link(page, 'Open').click();
  await pickFile(page, 'Choose a file', file);
  await expect(heading(page, 'Ada challenges you')).toBeVisible();
  await button(page, 'Watch').click();
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
});
