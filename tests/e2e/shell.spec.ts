import { button, choose, dialog, figure, giveUp, link } from '../app';
import { clickPairs, tilesOn } from './link-player';
import { expect, test } from './support/test';

async function startLink(page) {
  await page.goto('./');
  await link(page, 'Link').click();
  await choose(page, 'Timed');
  await button(page, 'Start').click();
  await expect(tilesOn(page)).toHaveCount(48);
}

test('Escape pauses and resumes, and the focus comes back to where it was', async ({ page }) => {
  await startLink(page);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  const name = await page.locator(':focus').getAttribute('aria-label');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, name)).toBeFocused();
});

test('Back leaves a run saved, and a new game asks before it discards it', async ({ page }) => {
  await startLink(page);
  await page.keyboard.press('h');
  await expect(button(page, 'Hint, 4 left')).toBeVisible();
  await page.goBack();
  await button(page, 'New game').click();
  await button(dialog(page, 'Discard the run under way?'), 'Cancel').click();
  await link(page, 'Back').click();
  await link(page, 'Continue Link').click();
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test('Back or a reload after a result leads to the set-up page, and starts no run', async ({
  page,
}) => {
  const leaveResult = [() => page.reload(), () => link(page, 'History').click().then(back)];
  const back = () => page.waitForURL(/history/).then(() => page.goBack());
  for (const leave of leaveResult) {
    await startLink(page);
    await giveUp(page);
    await expect(page.getByText('Saved in your history')).toBeVisible();
    await leave();
    await expect(button(page, 'Start')).toBeVisible();
    await expect(page).toHaveURL(/\/link\/$/);
  }
});

test('Escape leaves a page as its arrow does, except from a field', async ({ page }) => {
  await page.goto('snake/editor/');
  await link(page, 'Back').waitFor();
  await page.keyboard.press('Escape');
  await expect(page).toHaveTitle('Snake · Recess');
  await page.goto('settings/');
  await page.getByRole('textbox', { name: 'Name' }).press('Escape');
  await page.getByRole('radio', { name: 'Dark' }).press('Escape');
  await expect(page).toHaveTitle('Recess');
});

test('a burst of taps on Start does not cost a daily its first try', async ({ page }) => {
  await page.clock.setFixedTime('2026-03-14T12:00');
  await page.goto('link/');
  await page.getByRole('radio', { name: /^Daily/ }).check();
  await button(page, 'Start').evaluate(async (start: HTMLElement) => {
    for (; start.isConnected; await new Promise((next) => setTimeout(next))) start.click();
  });
  await clickPairs(page, 1);
  await giveUp(page);
  await expect(page.getByText('Rank 1')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ isMobile: true, viewport: { width: 640, height: 360 } });

  test('turning the phone pauses a real-time run', async ({ page }) => {
    await page.goto('blocks/');
    await choose(page, 'Sprint');
    await button(page, 'Start').click();
    await expect(figure(page, 'Time')).toHaveText(/^0:(0[1-9]|[1-5])/);
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(dialog(page, 'Paused')).toBeVisible();
  });
});

for (const id of ['link', 'blocks', 'snake']) {
  test(`giving up ${id} for two says that the rounds decide, and they do`, async ({ page }) => {
    await page.goto(`${id}/`);
    await choose(page, '2 players');
    await button(page, 'Start').click();
    await button(page, 'Pause').click();
    await button(page, 'Give up').click();
    await expect(page.getByText('The rounds so far decide.')).toBeVisible();
    await button(dialog(page, 'Give up this run?'), 'Give up').click();
    await expect(dialog(page, 'A draw')).toBeVisible();
  });
}

test('music and effects switch apart, and are remembered', async ({ page }) => {
  await startLink(page);
  await page.keyboard.press('p');
  await button(dialog(page, 'Paused'), 'Music').click();
  await expect(button(dialog(page, 'Paused'), 'Music')).toHaveAttribute('aria-pressed', 'false');
  await link(page, 'Main menu').click();
  await link(page, 'Settings').click();
  await expect(page.getByRole('switch', { name: 'Music' })).not.toBeChecked();
  await page.reload();
  await expect(page.getByRole('switch', { name: 'Music' })).not.toBeChecked();
  await expect(page.getByRole('switch', { name: 'Effects' })).toBeChecked();
});

test('music sounds while a run is played, and stops at a pause', async ({ page }) => {
  await page.addInitScript(() => {
    // Oscillators are reused, and each note sets a new time for its own to stop.
    const { stop } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.stop = function (when) {
      window.notes++;
      stop.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await startLink(page);
  await expect.poll(notes).toBeGreaterThan(20);
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toBeVisible();
  const atPause = await notes();
  await page.waitForTimeout(2500);
  expect(await notes()).toBe(atPause);
  await button(page, 'Resume').click();
  await expect.poll(notes).toBeGreaterThan(atPause);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the first screen is Chinese, and a change of language lasts', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByRole('heading', { name: '课间' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await button(page, 'English').click();
    await link(page, 'Help').click();
    await expect(page).toHaveTitle('Help · Recess');
    await page.reload();
    await expect(page).toHaveTitle('Help · Recess');
  });
});
