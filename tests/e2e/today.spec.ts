import { button, choose, dialog, GAMES, giveUp, link } from '../app';
import { clickPairs, labelsOf, tilesOn, winBoard } from './link-player';
import { expect, test } from './support/test';

test.use({
  viewport: { width: 360, height: 640 },
  permissions: ['clipboard-read', 'clipboard-write'],
});

const today = (page) => page.getByRole('region', { name: 'Today' });

/** The quickest way to the end of a daily. */
async function topOut(page) {
  await page.locator(GAMES[2].board).waitFor();
  while (!(await button(page, 'Result').isVisible())) await page.keyboard.press('Space');
  await button(page, 'Play again').waitFor();
}

for (const game of GAMES) {
  test(`${game.name} is one tap from launch, and its Start needs no scrolling`, async ({
    page,
  }) => {
    await page.goto('./');
    await expect(link(page, 'Help')).toBeInViewport({ ratio: 1 });
    await link(page, `Play ${game.name}`).click();
    await expect(page.locator(game.board).first()).toBeVisible();
    await page.goto(`${game.id}/`);
    await button(page, 'New game').waitFor();
    for (const mode of await page.getByRole('group', { name: 'Mode' }).getByRole('radio').all()) {
      await mode.check();
      await expect(button(page, 'New game')).toBeInViewport({ ratio: 1 });
    }
  });
}

test('one streak runs across the games, and the day has one share text', async ({ page }) => {
  await page.clock.install({ time: '2026-03-14T12:00' });
  await page.goto('./');
  await button(page, 'Blocks daily').click();
  await topOut(page);
  await expect(page.getByRole('dialog')).toContainText('1-day streak');

  await page.clock.setSystemTime('2026-03-15T12:00');
  await page.goto('./');
  await expect(today(page)).toContainText('1-day streak');
  await button(page, 'Link daily').click();
  await winBoard(page);
  await expect(page.getByRole('dialog')).toContainText('2-day streak');
  await button(page, 'Next daily: Gomoku').click();
  await expect(page.getByRole('heading', { name: 'Daily · Mar 15' })).toBeAttached();

  await page.goto('./');
  await expect(button(page, 'Link daily, done')).toBeVisible();
  await expect(button(page, 'Blocks daily')).toBeVisible();
  await button(page, 'Share today').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Recess · Mar 15, 2026',
    expect.stringMatching(/^✅ Link [\d,]+ ⭐+$/),
    '⬜ Gomoku',
    '⬜ Blocks',
    '⬜ Snake',
    '🔥 2-day streak',
    page.url(),
  ]);

  await page.clock.setSystemTime('2026-03-17T12:00');
  await page.reload();
  await expect(today(page)).toContainText('Play one to start a streak');
});

test('a past day is played unranked, keeps its deal, and mends no streak', async ({ page }) => {
  await page.clock.install({ time: '2026-03-01T12:00' });
  await page.goto('./');
  await button(page, 'Calendar').click();
  await expect(page.getByRole('radio', { name: 'March 2', exact: true })).toBeDisabled();
  await button(page, 'Previous month').click();
  await page.getByRole('radio', { name: 'February 28' }).check();
  await button(dialog(page, 'Calendar'), 'Blocks daily').click();
  await topOut(page);
  await expect(page.getByRole('dialog')).toContainText('only a fresh deal ranks');
  await page.waitForTimeout(800);
  await button(page, 'Play again').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await topOut(page);
  await expect(page.getByRole('dialog')).toContainText('only a fresh deal ranks');

  await link(page, 'Main menu').click();
  await expect(today(page)).toContainText('Play one to start a streak');
  await button(page, 'Calendar').click();
  await button(page, 'Previous month').click();
  await expect(page.getByRole('radio', { name: 'February 28, 1 done' })).toBeVisible();
});

test('Today goes on with the try under way, and one given up earns no tick', async ({ page }) => {
  await page.clock.setFixedTime('2026-03-14T12:00');
  await page.goto('link/');
  await choose(page, 'Daily', 'Normal');
  await button(page, 'Start').click();
  await clickPairs(page, 1);
  const left = await labelsOf(tilesOn(page));
  await page.goto('./');
  await button(page, 'Link daily').click();
  await button(page, 'Resume').click();
  await expect.poll(() => labelsOf(tilesOn(page))).toEqual(left);
  await giveUp(page);
  await link(page, 'Main menu').click();
  await expect(button(page, 'Link daily')).toBeVisible();
});

test('Play again after midnight asks before it spends the new day’s try', async ({ page }) => {
  await page.clock.setFixedTime('2026-03-14T23:59');
  await page.goto('./');
  await button(page, 'Link daily').click();
  await giveUp(page);
  await page.clock.setFixedTime('2026-03-15T00:01');
  await button(page, 'Play again').click();
  await button(dialog(page, 'Start today’s daily?'), 'Start').click();
  await clickPairs(page, 1);
  await expect(page.getByText('Unranked')).toBeHidden();
  await giveUp(page);
  await button(page, 'Play again').click();
  await expect(page.getByText('Unranked · Daily · Easy')).toBeVisible();
});
