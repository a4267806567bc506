import type { Page } from '@playwright/test';
import { figure } from '../app';
import { columns, field, runUntilPlaying, shapes, startStill, tiles } from './blocks-player';
import { expect, test } from './support/test';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

type Finger = { x: number; y: number };

/** Real touches, timed by the test's clock: a slow machine cannot turn a flick into a drag. */
async function touchScreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = async (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    after: number,
    ...fingers: Finger[]
  ) => {
    await page.clock.runFor(after);
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  const swipe = async (across: number, down: number, milliseconds: number) => {
    await send('touchStart', 50, { x: 200, y: 300 });
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await send('touchMove', milliseconds / 4, { x: 200 + across * part, y: 300 + down * part });
    }
    await send('touchEnd', 1);
    await page.clock.runFor(17);
  };
  return { send, swipe };
}

async function centre(page: Page, name: string) {
  const box = await page.getByRole('button', { name }).boundingBox();
  if (!box) throw new Error(`${name} is not on screen`);
  expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test('drag moves cell by cell, tap turns, and flicks drop and hold', async ({ page }) => {
  await startStill(page);
  await expect(page.getByText('Flick to drop')).toBeVisible();
  const { swipe } = await touchScreen(page);

  if ((await shapes(page))[0] === 'O') await page.getByRole('button', { name: 'Hold' }).tap();
  await page.clock.runFor(17);
  const flat = await columns(page);
  await swipe(-60, 0, 200);
  expect(await columns(page)).toEqual(flat.map((column) => column - 2));
  await expect(page.getByText('Drag to move')).toBeHidden();
  await expect(page.getByText('Tap to turn')).toBeVisible();

  await swipe(0, 60, 800);
  await expect(figure(page, 'Score')).toHaveText('2');
  await swipe(0, 0, 60);
  expect((await columns(page)).length).toBeLessThan(flat.length);

  await swipe(20, 120, 80);
  expect(await tiles(page)).toHaveLength(8);

  const [falling] = await shapes(page);
  await swipe(0, -120, 80);
  await expect(page.getByRole('button', { name: `Hold: ${falling}` })).toBeVisible();
});

test('buttons work under two fingers at once, and stop when let go', async ({ page }) => {
  await startStill(page, 'Buttons');
  const { send } = await touchScreen(page);
  const left = await centre(page, 'Move left');
  await send('touchStart', 0, left);
  await send('touchStart', 10, left, await centre(page, 'Soft drop'));
  await send('touchEnd', 400);
  expect((await columns(page))[0]).toBe(0);

  const score = await figure(page, 'Score').innerText();
  expect(Number(score)).toBeGreaterThan(5);
  await page.clock.runFor(400);
  await expect(figure(page, 'Score')).toHaveText(score);
});

test('a button let go during a pause stays up, and Hold is under the thumb', async ({ page }) => {
  await startStill(page, 'Buttons');
  const { send } = await touchScreen(page);
  const [first] = await shapes(page);
  await page.getByRole('button', { name: 'Hold', exact: true }).tap();
  await expect(page.getByRole('button', { name: `Hold: ${first}` })).toBeVisible();

  await page.clock.runFor(17);
  const [start] = await columns(page);
  await send('touchStart', 0, await centre(page, 'Move left'));
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor();
  await send('touchEnd', 50);
  await page.getByRole('button', { name: 'Resume' }).tap();
  await runUntilPlaying(page);
  await page.clock.runFor(400);
  expect((await columns(page))[0]).toBe(start - 1);
});

for (const scheme of ['Gestures', 'Buttons']) {
  test(`with ${scheme}, everything stays on screen at every size`, async ({ page }) => {
    // Turning the phone would pause the run, and hide what is measured here.
    await page.addInitScript(
      "addEventListener('orientationchange', (event) => event.stopImmediatePropagation())",
    );
    await startStill(page, scheme);
    const parts = await page.getByRole('img').or(page.getByRole('button')).all();
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [844, 390],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(field(page)).toBeVisible();
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
}
