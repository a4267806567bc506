import type { Page, Route } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, link } from '../app';
import { BUILD } from '../site';
import { expect, test } from './support/test';

const icon = (page: Page) => page.locator('img[src$="icon.svg"]');
const background = (page: Page) =>
  page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
const barColour = (page: Page) => page.locator('meta[name=theme-color]').getAttribute('content');
const pageColour = (page: Page) =>
  page.evaluate(`getComputedStyle(document.documentElement).getPropertyValue('--page')`);

const textOf = (route: Route) =>
  readFileSync(join(BUILD, new URL(route.request().url()).pathname), 'utf8');

/** Opens a page whose scripts are asked for and never answered. Gives their texts as they are asked for. */
async function openWithoutScripts(page: Page, path: string) {
  const scripts: string[] = [];
  await page.route('**/*.js', (route) => void scripts.push(textOf(route)));
  await page.goto(path, { waitUntil: 'commit' });
  return scripts;
}

const locales = (scripts: string[]) =>
  scripts.flatMap((text) => /"locale":"([\w-]+)"/.exec(text)?.[1] ?? []);

test('before any script has come, a page shows the icon in the chosen theme', async ({ page }) => {
  await page.goto('settings/');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await expect(icon(page)).toBeHidden();
  const light = await background(page);
  expect(await barColour(page)).toBe(await pageColour(page));
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect.poll(() => background(page)).not.toBe(light);
  const dark = await background(page);
  expect(await barColour(page)).toBe(await pageColour(page));

  await openWithoutScripts(page, 'help/');
  await expect(icon(page)).toBeVisible();
  await expect.poll(() => background(page)).toBe(dark);
  expect(await barColour(page)).toBe(await pageColour(page));
  // Or the page would jump as the app comes.
  expect(await page.locator('body').boundingBox()).toMatchObject({ y: 0 });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('the home page’s frame has each Play where the app will put it, and it leads to the game', async ({
    page,
  }) => {
    const play = page.locator('a[href$="snake/play/"]');
    // The offline copy is begun by a timer, and the line that reports on it would change.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto('./');
    await expect(link(page, 'Play Snake')).toBeVisible();
    await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
    const place = await play.boundingBox();

    await openWithoutScripts(page, './');
    await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'true');
    await expect.poll(() => play.boundingBox()).toEqual(place);
    expect(await page.getByRole('main').ariaSnapshot()).not.toMatch(/[a-z]\.[a-z]/);
    await expect(icon(page)).toBeHidden();
    await play.click({ noWaitAfter: true });
    await expect.poll(() => page.url()).toMatch(/snake\/play\/$/);
  });
});

for (const [locale, wanted] of Object.entries({ 'en-GB': 'en', 'zh-HK': 'zh-TW', ko: 'ko' })) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    test('a board’s page asks for its game and that one language at once', async ({ page }) => {
      const scripts = await openWithoutScripts(page, 'link/play/');
      await expect.poll(() => scripts.some((text) => text.includes('link.taught'))).toBe(true);
      expect(locales(scripts)).toEqual([wanted]);
    });
  });
}

test('a chosen language is asked for in place of the browser’s', async ({ page }) => {
  await page.goto('./');
  await button(page, '中文').click();
  await expect(page.getByRole('heading', { name: '课间' })).toBeVisible();
  const scripts = await openWithoutScripts(page, './');
  await expect.poll(() => locales(scripts)).toEqual(['zh-CN']);
});

const FILES: Record<string, (route: Route) => boolean> = {
  language: (route) => locales([textOf(route)]).length > 0,
  'first script': (route) => route.request().url().includes('/entry/app.'),
};

for (const [file, fails] of Object.entries(FILES)) {
  test(`when the ${file} fails to download, the page says so, and tries the same address again`, async ({
    page,
    errors,
  }) => {
    errors.allow(/net::ERR|Failed to fetch/);
    await page.route('**/*.js', (route) => (fails(route) ? route.abort() : route.continue()));
    await page.goto('./#kept');
    await expect(page.getByText('Recess did not load')).toBeVisible();
    await page.unrouteAll();
    await button(page, /^Try again/).click();
    await expect(link(page, 'Play Link')).toBeVisible();
    await expect(page).toHaveURL(/#kept$/);
  });
}

test.describe('in Spanish on the smallest phone', () => {
  test.use({ locale: 'es', viewport: { width: 320, height: 568 } });

  test('Today does not cover the buttons that an offer to install pushes down', async ({
    page,
  }) => {
    await page.addInitScript('window.installPrompt = {}');
    await page.goto('./');
    await expect(button(page, 'Instalar')).toBeVisible();
    await button(page, 'English').click();
    await expect(link(page, 'Play Link')).toBeVisible();
  });
});
