import { devices } from '@playwright/test';
import { button } from '../app';
import { expect, test } from './support/test';

test('Chromium finds the app installable under a sub-path, with every file it names', async ({
  site,
  profile,
}) => {
  site.moveTo('/games/');
  const page = await profile.open(site.url('link/'));
  const session = await page.context().newCDPSession(page);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { url, errors, data, manifest } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: site.url(), scope: site.url() });

  const { icons, screenshots, shortcuts } = JSON.parse(`${data}`);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const measured = await page.evaluate(async (href) => {
      const image = Object.assign(new Image(), { src: href });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, new URL(src, url).href);
    expect(measured, src).toBe(sizes);
  }
  expect(shortcuts).toHaveLength(4);
  for (const shortcut of shortcuts) {
    await page.goto(new URL(shortcut.url, url).href);
    await expect(page).toHaveTitle(`${shortcut.name} · Recess`);
    await expect(button(page, 'Pause')).toBeVisible();
  }
});

test('the Install button shows while the browser offers it, and opens its prompt', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page.getByRole('heading', { name: 'Recess' })).toBeVisible();
  await expect(button(page, 'Install')).toBeHidden();

  // A headless browser never makes the offer itself.
  await page.evaluate(() => {
    const prompt = async () => void (document.title = 'prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  await expect(page).toHaveTitle('prompted');
  await expect(button(page, 'Install')).toBeHidden();
});

test('a browser below the floor is told which would do, and may go on', async ({ page }) => {
  const notice = page.getByRole('alert').filter({ hasText: 'This browser is too old' });
  await page.goto('./');
  await expect(page.getByRole('heading', { name: 'Recess' })).toBeVisible();
  await expect(notice).toBeHidden();

  await page.addInitScript('delete Array.prototype.toSorted');
  await page.reload();
  await expect(notice).toContainText('Chrome 111, Firefox 115, Safari 16.4');
  await button(notice, /^Go on anyway/).click();
  await expect(notice).toBeHidden();
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent, hasTouch: true });

  test('Install gives directions', async ({ page }) => {
    await page.goto('./');
    await button(page, 'Install').tap();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  });
});
