import { button, dialog, figure } from '../app';
import { tilesOn, winBoard } from './link-player';
import { readyOffline } from './support/offline';
import { setUp } from './support/setup';
import { expect, test } from './support/test';

const RUNS = [
  { level: 'Easy', tiles: 48, name: '小明' },
  { level: 'Normal', tiles: 80, name: '<b>Bo</b>' },
  { level: 'Hard', tiles: 112, name: 'Zoë 🐼' },
];

test.use({ viewport: { width: 360, height: 640 } });

test('after one visit, each difficulty is won with no server, and the records outlive the browser', async ({
  site,
  profile,
}) => {
  test.slow();
  await readyOffline(await profile.open(site.url()));
  await site.stop();

  const scores = new Map();
  for (const { level, tiles, name } of RUNS) {
    const page = await profile.open(site.url('link/'));
    // The score then shows at once, and does not count up.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await setUp(page, 'Timed', level);
    await button(page, 'Start').click();
    await expect(tilesOn(page)).toHaveCount(tiles);
    await winBoard(page);
    const result = page.getByRole('dialog', { name: 'Board cleared!' });
    await expect(result).toContainText('New best!');
    const isFirst = scores.size === 0;
    if (!isFirst) await button(result, 'More').click();
    await page.getByLabel('Name').fill(name);
    if (!isFirst) await button(dialog(page, 'More'), 'Close').click();
    scores.set(level, await figure(result, 'Score').innerText());
    await result.getByRole('link', { name: 'History' }).click();
    await expect(page.getByRole('row').filter({ hasText: name })).toBeVisible();
    await page.close();
  }

  await profile.quit();
  for (const { level, name } of RUNS) {
    const page = await profile.open(
      site.url(`history/?game=link&mode=timed&level=${level.toLowerCase()}`),
    );
    await expect(page.getByRole('row')).toHaveCount(2);
    await expect(page.getByRole('row').last()).toContainText(name);
    await expect(page.getByRole('cell', { name: scores.get(level), exact: true })).toBeVisible();
  }

  const page = await profile.open(site.url('link/'));
  await setUp(page, 'Mahjong');
  await button(page, 'Start').click();
  await expect(button(page, /^red dragon, row/)).toHaveCount(4);
});
