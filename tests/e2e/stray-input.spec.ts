import { button, choose, dialog, giveUp, link } from '../app';
import { clickPairs, tilesOn } from './link-player';
import { expect, test } from './support/test';

/** Taps a key until the result shows, and on. Only a press after a rest may start another run. */
async function tapThroughResult(page, key) {
  const playAgain = button(page, 'Play again');
  // Stamped as a quick player's would be, however slow this machine is.
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  async function tap() {
    timestamp = Math.min(Date.now() / 1000, timestamp + 0.3);
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', ...key, timestamp });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key, timestamp });
  }
  while (!(await playAgain.isVisible())) await tap();
  for (let more = 0; more < 5; more++) await tap();
  await expect(playAgain).toBeFocused();

  await page.waitForTimeout(800);
  await page.keyboard.press(key.code);
  await expect(playAgain).toBeHidden();
}

test('Space, tapped on through a top-out, does not dismiss the result', async ({ page }) => {
  await page.goto('blocks/play/');
  await tapThroughResult(page, { key: ' ', text: ' ', code: 'Space', windowsVirtualKeyCode: 32 });
});

test('Enter, tapped on through Link’s time-out, does not dismiss the result', async ({ page }) => {
  await page.goto('link/');
  await choose(page, 'Custom');
  await page.getByRole('spinbutton', { name: /^Seconds/ }).fill('10');
  await page.keyboard.press('Enter');
  await tilesOn(page).first().waitFor();
  const enter = { key: 'Enter', text: '\r', code: 'Enter', windowsVirtualKeyCode: 13 };
  await tapThroughResult(page, enter);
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
  await expect(page.getByText('Rank 1')).toBeVisible();
  await page.goto('link/');
  await expect(page.getByText('Today’s ranked try is used.')).toBeVisible();
});
