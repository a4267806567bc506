import { button, choose, dialog, giveUp, link } from '../app';
import { clickPairs, tilesOn } from './link-player';
import { expect, test } from './support/test';

test('Space, tapped on through a top-out, does not dismiss the result', async ({ page }) => {
  await page.goto('blocks/play/');
  const playAgain = button(page, 'Play again');
  // Stamped as a quick player's would be, however slow this machine is.
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  async function tapSpace() {
    timestamp = Math.min(Date.now() / 1000, timestamp + 0.3);
    const key = { key: ' ', code: 'Space', windowsVirtualKeyCode: 32, timestamp };
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text: ' ', ...key });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  }
  while (!(await playAgain.isVisible())) await tapSpace();
  for (let more = 0; more < 5; more++) await tapSpace();
  await expect(playAgain).toBeFocused();

  await page.waitForTimeout(800);
  await page.keyboard.press('Space');
  await expect(playAgain).toBeHidden();
});

test('a double tap on Resume does not pick the tile beneath', async ({ page }) => {
  await page.goto('link/play/');
  await tilesOn(page).first().waitFor();
  await page.keyboard.press('p');
  await button(page, 'Resume').dblclick({ position: { x: 90, y: 12 } });
  await expect(dialog(page, 'Paused')).toBeHidden();
  await expect(tilesOn(page)).toHaveCount(48);
  await expect(tilesOn(page).and(page.getByRole('button', { pressed: true }))).toHaveCount(0);
});

test('a notice over a dialog can be heard and tapped', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.goto('link/play/');
  await giveUp(page);
  await link(page, 'History').click();
  await page.getByRole('radio', { name: 'Newest first' }).check();
  const open = page.getByRole('button', { name: /^Options for/ });
  await open.click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
  await page.keyboard.press('Enter');
  await expect(open).toHaveAccessibleName(/Ada/);
  await open.click();
  await button(dialog(page, 'Link').getByRole('status'), 'Undo').click();
  await page.keyboard.press('Escape');
  await expect(open).toHaveAccessibleName(/Player/);
});

test('set-up left open past midnight deals the new day, and says when its try is used', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-25T23:59');
  await page.goto('link/');
  await choose(page, 'Daily');
  await page.clock.setFixedTime('2026-12-26T00:01');
  await button(page, 'Start').click();
  await clickPairs(page, 1);
  await giveUp(page);
  await expect(page.getByText('New best!')).toBeVisible();
  await page.goto('link/');
  await expect(page.getByText('Today’s ranked try is used.')).toBeVisible();
});
