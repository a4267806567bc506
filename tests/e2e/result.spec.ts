import { button, figure, giveUp, link } from '../app';
import { BLACK_WINS, GomokuPage } from './gomoku-page';
import { clickPairs, tilesOn, winBoard } from './link-player';
import { startRun } from './link-screen';
import { addDevice } from './support/device';
import { expect, test } from './support/test';

test.beforeEach(({ page }) => addDevice(page));

const vibrations = (page) => page.evaluate(() => device.vibrations);

test('a loss gets no trophy; a win gets stars, leads on, and shows on set-up and home', async ({
  page,
}) => {
  const result = page.getByRole('dialog');
  const name = page.getByRole('textbox', { name: 'Name' });
  await startRun(page);
  await clickPairs(page, 1);
  await giveUp(page);
  await expect(result).toContainText('Rank 1');
  await expect(result.getByRole('img', { name: 'No stars of 3' })).toBeVisible();
  await expect(result.getByRole('term')).toHaveText(['Score', 'Pairs', 'Longest chain']);
  await expect(name).toBeVisible();
  expect(await vibrations(page)).toEqual([]);

  await button(page, 'Play again').click();
  await expect(page.getByText('Best 10')).toBeVisible();
  await winBoard(page);
  await expect(result).toContainText('New best!');
  const gain = /\+([\d,]+) on your best/.exec(await result.textContent())[1];
  const score = (Number(gain.replace(',', '')) + 10).toLocaleString('en');
  await expect(figure(result, 'Score')).toHaveText(score);
  const stars = await result
    .getByRole('img', { name: /^\d stars? of 3/ })
    .getAttribute('aria-label');
  await expect.poll(() => vibrations(page)).toHaveLength(1);
  // A pattern is on, off, on: a buzz for each star, and one for the new best.
  const [pattern] = await vibrations(page);
  expect(pattern.filter((time, at) => at % 2 === 0 && time > 0)).toHaveLength(Number(stars[0]) + 1);
  expect(await page.evaluate(() => device.vibrationFaults)).toEqual([]);
  await expect(name).toBeHidden();
  await button(page, 'More').click();
  await name.fill('Ada');
  await page.keyboard.press('Escape');

  await button(page, 'Try Normal').click();
  await expect(tilesOn(page)).toHaveCount(80);
  await page.goto('link/');
  await expect(page.getByRole('radio', { name: /^Normal/ })).toBeChecked();
  await expect(page.getByRole('radio', { name: /^Easy/ })).toHaveAccessibleName(
    new RegExp(`${stars} ${score}$`),
  );
  await link(page, 'Back').click();
  await expect(page.getByRole('img', { name: `${stars[0]} of 396 stars` })).toBeVisible();
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 800 },
]) {
  test(`the result leaves the whole board in view at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const table = new GomokuPage(page);
    await table.start('2 players');
    await table.play(BLACK_WINS);
    const board = table.dialog.locator('[inert] > *');
    await expect(board).toBeInViewport({ ratio: 1 });
    const [shown, title] = [
      await board.boundingBox(),
      await table.dialog.getByRole('heading').boundingBox(),
    ];
    expect(shown.height).toBeGreaterThan(viewport.height / 3);
    expect(shown.y + shown.height < title.y || shown.x + shown.width < title.x).toBe(true);
  });
}
