import { button, choose, dialog, giveUp } from '../app';
import { clickPairs, tilesOn } from './link-player';
import { startRun } from './link-screen';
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
  await startRun(page);
  await tilesOn(page).first().waitFor();
  await page.keyboard.press('p');
  await button(page, 'Resume').dblclick({ position: { x: 90, y: 12 } });
  await expect(dialog(page, 'Paused')).toBeHidden();
  await expect(tilesOn(page)).toHaveCount(48);
  await expect(tilesOn(page).and(page.getByRole('button', { pressed: true }))).toHaveCount(0);
});

test('a notice over a dialog can be heard and tapped', async ({ page }) => {
  await page.addInitScript(() => {
    const { getAll } = IDBObjectStore.prototype;
    window.refusals = 0;
    IDBObjectStore.prototype.getAll = function (...values) {
      if (this.name !== 'progress') return getAll.apply(this, values);
      window.refusals++;
      throw new DOMException('Failed on purpose.', 'UnknownError');
    };
  });
  const refusals = () => page.evaluate(() => window.refusals);
  await page.goto('./');
  await button(page, 'Calendar').click();
  const notice = dialog(page, 'Calendar').getByRole('status');
  await expect(notice).toContainText('could not be read');
  const before = await refusals();
  await button(notice, 'Try again').click();
  await expect.poll(refusals).toBeGreaterThan(before);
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
