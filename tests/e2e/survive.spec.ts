import { button, choose, dialog, figure, giveUp, link, rowsOf } from '../app';
import { fixture } from '../released';
import { BLACK_WINS, GomokuPage } from './gomoku-page';
import { clickPairs, tilesOn } from './link-player';
import { startFromSetUp, startRun } from './link-screen';
import { backupOf, damageRecord, downloadBy, importBackup, rows } from './records';
import { expect, test } from './support/test';

const ELSEWHERE = 'This game is open in another tab';

test.describe('a killed browser', () => {
  test('loses at most two seconds of a real-time run', async ({ profile, site }) => {
    const seconds = async (page) =>
      Number(/:(\d\d)/.exec(await figure(page, 'Time').textContent())[1]);
    const page = await profile.open(site.url('blocks/'));
    await page.getByRole('radio', { name: /Sprint/ }).check();
    await button(page, 'Start').click();
    await expect.poll(() => seconds(page), { timeout: 90_000, intervals: [50] }).toBeGreaterThan(5);
    const reached = await seconds(page);
    await profile.kill();

    const again = await profile.open(site.url('blocks/play/'));
    await expect(dialog(again, 'Paused')).toBeVisible();
    expect(await seconds(again)).toBeGreaterThanOrEqual(reached - 2);
  });

  test('loses no finished run', async ({ profile, site }) => {
    const page = await profile.open(site.url('link/'));
    await startFromSetUp(page);
    await clickPairs(page, 1);
    await giveUp(page);
    await expect(page.getByText('Rank 1')).toBeVisible();
    await profile.kill();
    const again = await profile.open(site.url('history/'));
    await expect(rows(again).getByRole('cell', { name: '10', exact: true })).toHaveCount(1);
  });
});

test('a page that closes on the last move keeps the record', async ({ page }) => {
  const table = new GomokuPage(page);
  await table.start('2 players');
  await table.play(BLACK_WINS.slice(0, -3));
  await table.point('l8').evaluate((point: HTMLElement) => {
    // As in a closing page, a transaction that waits for an answer never ends.
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      queueMicrotask(() => this.transaction.abort());
      return get.call(this, key);
    };
    point.click();
    location.reload();
  });
  await expect(button(page, 'Start')).toBeVisible();
  expect(await page.evaluate(rowsOf('records'))).toHaveLength(1);
});

test('of two tabs one plays, the other may take over, and the run is recorded once', async ({
  page,
  context,
}) => {
  await startRun(page);
  await clickPairs(page, 1);
  const second = await context.newPage();
  await second.goto('link/play/');
  await button(dialog(second, ELSEWHERE), 'Play here').click();
  await expect(dialog(page, ELSEWHERE)).toBeVisible();
  await button(second, 'Resume').click();
  await expect(tilesOn(second)).toHaveCount(46);
  await giveUp(second);

  await button(page, 'Play here').click();
  await expect(dialog(page, 'That run has ended in another tab')).toBeVisible();
  await page.goto('history/');
  await expect(rows(page)).toHaveCount(1);
});

test('Play again asks before it discards a run that another tab has begun', async ({
  page,
  context,
}) => {
  await startRun(page);
  await giveUp(page);
  const second = await context.newPage();
  await second.goto('link/');
  await button(second, 'Start').click();
  await clickPairs(second, 1);
  // The score follows the tiles by a frame, and the save goes with it.
  await expect(figure(second, 'Score')).toHaveText('10');
  await button(page, 'Play again').click();
  await button(dialog(page, 'Discard the run under way?'), 'Cancel').click();
  await expect(dialog(second, ELSEWHERE)).toHaveCount(0);
});

test('with storage full, play goes on, and the record is downloaded or retried', async ({
  profile,
  site,
}) => {
  const page = await profile.open(site.url('404.html'));
  const session = await page.context().newCDPSession(page);
  const origin = new URL(site.url()).origin;
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto(site.url('link/'));
  await startFromSetUp(page);
  await expect(page.getByText('this run is not being saved')).toBeVisible();
  await clickPairs(page, 1);
  await giveUp(page);
  await expect(page.getByRole('alert')).toContainText('could not be saved');
  const { records } = JSON.parse(`${await downloadBy(page, 'Download')}`);
  expect(records).toMatchObject([{ outcome: { score: 10 }, run: { game: 'link' } }]);

  // Leaving the result does not lose it.
  await link(page, 'Main menu').click();
  await expect(link(page, 'Settings')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText(/full/);
  await link(page, 'Continue Link').click();
  await expect(page.getByRole('alert')).toContainText('could not be saved');

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  // It tries again by itself.
  await expect(page.getByRole('alert')).toHaveCount(0);
  await link(page, 'History').click();
  await expect(rows(page)).toHaveCount(1);
  await page.goto(site.url());
  await expect(link(page, 'Link')).toBeVisible();
  await expect(link(page, 'Continue Link')).toHaveCount(0);
});

test('with storage refused, play goes on, and the downloaded record imports elsewhere', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await startRun(page);
  await expect(page.getByText('this run is not being saved')).toBeVisible();
  await clickPairs(page, 1);
  await giveUp(page);
  const file = await downloadBy(page, 'Download');
  await link(page, 'History').click();
  await expect(page.getByRole('alert').first()).toContainText('storage is turned off');

  const elsewhere = await context.newPage();
  await importBackup(elsewhere, file);
  await elsewhere.goto('history/?game=link&mode=timed&level=easy&order=best');
  await expect(rows(elsewhere)).toHaveCount(1);
});

test('a damaged row takes neither the history nor the set-up page with it', async ({ page }) => {
  const { records } = JSON.parse(fixture('backup.json'));
  const damaged = records.find(({ run }) => run.id.startsWith('link-timed'));
  const sound = { ...damaged, run: { ...damaged.run, id: 'sound', names: ['Bo'] } };
  await importBackup(page, await backupOf([damaged, sound]));
  await damageRecord(page, damaged.run.id);
  await page.goto('history/?game=link');
  await expect(rows(page)).toHaveText([/Bo/]);
  await expect(page.getByText('1 damaged record is not shown.')).toBeVisible();
  await page.goto('link/');
  await choose(page, 'Timed', 'Hard');
  await expect(page.getByRole('listitem')).toHaveText([/Bo/]);
});

test('the first record asks for persistent storage, and settings show its state', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
    navigator.storage.persisted = async () => window.asked > 0;
  });
  await page.goto('settings/');
  await expect(figure(page, 'Storage')).toHaveText('Not protected');
  await page.goto('link/play/');
  await clickPairs(page, 1);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await giveUp(page);
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
  await link(page, 'Main menu').click();
  await link(page, 'Settings').click();
  await expect(figure(page, 'Storage')).toHaveText('Protected');
  await expect(figure(page, 'Space used')).toHaveText(/^\d+\.\d MB$/);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
