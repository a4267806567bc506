import { devices, type Page } from '@playwright/test';
import { button, GAMES, giveUp, link, resultAction, routes, startRun } from '../app';
import { links } from '../released';
import { violationsOn } from './support/axe';
import { expect, test } from './support/test';

async function audit(page: Page, screen: string) {
  await expect(page.getByRole('heading', { name: /\S/ }).first()).toBeAttached();
  expect.soft(await violationsOn(page), screen).toEqual([]);
}

const openDetails = (page: Page) =>
  page.locator('details').evaluateAll((all) => all.forEach((one) => one.setAttribute('open', '')));

// Without motion, no colour is measured in the middle of a fade.
test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

for (const theme of ['Dark', 'Light']) {
  test.describe(`axe finds nothing in the ${theme.toLowerCase()} theme`, () => {
    test.beforeEach(async ({ page }) => {
      // With no frames, a real-time game holds still for as long as the audit takes.
      await page.addInitScript('requestAnimationFrame = () => 0');
      await page.goto('settings/');
      await page.getByRole('radio', { name: theme, exact: true }).check();
      await link(page, 'Back').click();
      // Until the home page is there, a test would find the settings page's buttons.
      await expect(page).toHaveTitle('Recess');
    });

    test('on any route', async ({ page }) => {
      for (const route of routes().filter((path) => !path.endsWith('/play/'))) {
        await page.goto(`./${route}`);
        await expect(page.locator('html')).toHaveAttribute('data-theme', theme.toLowerCase());
        await expect(page.getByRole('heading', { level: 1, name: /\S/ })).toBeAttached();
        await openDetails(page);
        await audit(page, `/${route}`);
      }
      await page.goto('404.html');
      await audit(page, 'the page for unknown addresses');
    });

    for (const game of GAMES) {
      test(`in a run of ${game.name}, its dialogs and its record`, async ({ page }) => {
        await startRun(page, game);
        await audit(page, 'the board');
        await button(page, 'Pause').click();
        await expect(button(page, 'Resume')).toBeVisible();
        await audit(page, 'paused');
        if (await button(page, 'Game settings').isVisible()) {
          await button(page, 'Game settings').click();
          await expect(page.getByRole('dialog', { name: 'Game settings' })).toBeVisible();
          await audit(page, 'game settings');
          await page.keyboard.press('Escape');
        }
        await button(page, 'Give up').click();
        await expect(button(page, 'Cancel')).toBeVisible();
        await audit(page, 'the question before giving up');
        await button(page, 'Cancel').click();
        await button(page, 'Resume').click();
        await giveUp(page);
        await audit(page, 'the result');
        await button(page, 'More').click();
        await expect(page.getByRole('dialog', { name: 'More' })).toBeVisible();
        await audit(page, 'the result’s menu');
        await page.keyboard.press('Escape');
        await link(page, 'History').click();
        await expect(page.getByRole('heading', { name: 'History', level: 1 })).toBeVisible();
        await audit(page, 'the history');
        await page.getByRole('table').getByRole('button').first().click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await audit(page, 'the record');
        await link(page, /^Watch/).click();
        await expect(page.getByRole('slider')).toBeVisible();
        await audit(page, 'the replay');
      });
    }

    test('on the calendar, the options and a race', async ({ page }) => {
      await button(page, 'Calendar').click();
      await audit(page, 'the calendar');
      for (const { id } of GAMES) {
        await page.goto(`${id}/`);
        await button(page, 'Options').click();
        await audit(page, `the options of ${id}`);
      }
      await page.goto(`replay/#${links().find(({ game }) => game === 'link').code}`);
      await button(page, 'Play the same deal').click();
      await expect(page.getByRole('group', { name: 'Race' })).toBeVisible();
      await audit(page, 'a race');
      await giveUp(page);
      await audit(page, 'a verdict');
      await (await resultAction(page, 'QR code')).click();
      await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
      await audit(page, 'a QR code');
    });

    test('on a run that is open in another tab', async ({ context, page }) => {
      await startRun(page, GAMES[0]);
      const other = await context.newPage();
      await other.goto('./');
      await audit(other, 'the home page with a saved run');
      await link(other, 'Continue Link').click();
      await expect(button(other, 'Play here')).toBeVisible();
      await audit(other, 'the offer to take over');
    });

    test.describe(() => {
      test.use({ userAgent: devices['iPhone 13'].userAgent, hasTouch: true });

      test('on the directions for installing', async ({ page }) => {
        await button(page, 'Install').click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await audit(page, 'the directions');
      });
    });
  });
}

test.describe('at 200% text', () => {
  test.beforeEach(async ({ context, page }) => {
    const session = await context.newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  });

  test('every page shows its title in one piece, and none scrolls sideways', async ({ page }) => {
    for (const route of [
      '',
      'help/',
      'history/',
      'open/',
      'settings/',
      ...GAMES.map(({ id }) => `${id}/`),
    ]) {
      await page.goto(`./${route}`);
      const title = page.getByRole('heading', { level: 1, name: /\S/ });
      await expect(title).toBeInViewport({ ratio: 1 });
      await expect(page.locator('html')).toHaveCSS('font-size', '32px');
      expect.soft((await title.boundingBox())?.height, `/${route}`).toBeLessThan(80);
      // With service workers blocked, this button comes a moment after the page.
      if (route === 'settings/') await button(page, 'Try again').waitFor();
      await openDetails(page);
      await expect.soft(page.locator('html'), `/${route}`).toHaveJSProperty('scrollWidth', 360);
    }
  });

  test('a record’s row and the controls of its replay are whole on screen', async ({ page }) => {
    await page.goto('./');
    await startRun(page, GAMES[0]);
    await giveUp(page);
    await link(page, 'History').click();
    const row = page.getByRole('row').last();
    await row.scrollIntoViewIfNeeded();
    for (const cell of await row.getByRole('cell').all()) {
      await expect(cell).toBeInViewport({ ratio: 1 });
    }
    await row.getByRole('button').click();
    await link(page, /^Watch/).click();
    await expect(page.getByRole('slider')).toBeInViewport({ ratio: 1 });
    await expect(button(page, /^Speed/)).toBeInViewport({ ratio: 1 });
  });
});

for (const game of GAMES) {
  test(`the result of ${game.name} fits a small phone, and shows its focus sideways`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('./');
    await startRun(page, game);
    await giveUp(page);
    await expect(link(page, 'Main menu')).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(button(page, 'Play again')).toBeFocused();
    await expect(button(page, 'Play again')).toBeInViewport({ ratio: 1 });
  });
}

test('the focus returns from the pause dialog', async ({ page }) => {
  await page.goto('./');
  await startRun(page, GAMES[0]);
  await button(page, 'Pause').press('Enter');
  await button(page, 'Resume').press('Escape');
  await expect(button(page, 'Pause')).toBeFocused();
});
