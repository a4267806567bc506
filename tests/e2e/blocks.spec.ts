import { COLOURS } from '../../src/lib/games/blocks/board/tile';
import { figure } from '../app';
import {
  columns,
  field,
  holdKey,
  Planner,
  runUntilPlaying,
  shapes,
  startStill,
  tapKeys,
  tiles,
} from './blocks-player';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';

test('a bot clears Sprint with the keys, reading the pieces as a screen reader would', async ({
  page,
}) => {
  await startStill(page, 'Sprint');
  const planner = new Planner();
  while (planner.lines < 40) {
    const keys = (await shapes(page)).flatMap((shape) =>
      planner.lines < 40 ? [...planner.keysFor(shape), 'Space'] : [],
    );
    await tapKeys(page, keys);
    await page.clock.runFor(17);
  }
  await page.clock.runFor(1500);
  const result = page.getByRole('dialog', { name: '40 lines cleared!' });
  await expect(result.getByText('Pieces/s')).toBeVisible();
  await expect(result.getByText('Singles')).toBeVisible();
  await expect(result.getByText('New best!')).toBeVisible();
});

test('a key shows on the next frame, and repeats to the wall while held', async ({ page }) => {
  await startStill(page);
  const [start] = await columns(page);
  await page.keyboard.down('ArrowLeft');
  await page.clock.runFor(16);
  expect((await columns(page))[0]).toBe(start - 1);
  await page.clock.runFor(400);
  expect((await columns(page))[0]).toBe(0);
});

test('no key sticks after focus is lost', async ({ page }) => {
  await startStill(page);
  const [start] = await columns(page);
  await page.keyboard.down('ArrowRight');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.getByRole('button', { name: 'Resume' }).click();
  await runUntilPlaying(page);
  await page.clock.runFor(400);
  expect((await columns(page))[0]).toBe(start + 1);
});

test('a clear is named, and a high stack warns', async ({ page }) => {
  await startStill(page);
  const planner = new Planner();
  while (planner.lines === 0)
    await tapKeys(page, [...planner.keysFor((await shapes(page))[0]), 'Space']);
  await expect(page.getByText(/Single|Double|Triple|Quad/)).toBeVisible();
  while (!/height: (1[5-9])/.test((await field(page).getAttribute('aria-label')) ?? '')) {
    await page.keyboard.press('Space');
  }
  await expect(page.getByRole('status').getByText('Danger')).toBeVisible();
});

test('holding R records the run and restarts, and a tap on it does nothing', async ({ page }) => {
  await startStill(page);
  await tapKeys(page, ['Space', 'Space', 'KeyR']);
  await page.clock.runFor(600);
  await expect(figure(page, 'Score')).not.toHaveText('0');
  const score = await figure(page, 'Score').innerText();
  await page.keyboard.down('r');
  await page.clock.runFor(600);
  await expect(figure(page, 'Score')).toHaveText('0');
  expect(await tiles(page)).toHaveLength(4);
  await page.clock.resume();
  await page.goto('history/?game=blocks');
  await expect(page.getByRole('cell', { name: score, exact: true })).toBeVisible();
});

test('on Dvorak, holding P only pauses, and holding R restarts', async ({ page }) => {
  await startStill(page);
  await tapKeys(page, ['Space']);
  await holdKey(page, 'KeyR', 'p');
  await page.getByRole('button', { name: 'Resume' }).click();
  await runUntilPlaying(page);
  await expect(figure(page, 'Score')).not.toHaveText('0');
  await holdKey(page, 'KeyO', 'r');
  await expect(figure(page, 'Score')).toHaveText('0');
});

test('holding R restarts from the result too, but not while a name is typed', async ({ page }) => {
  await startStill(page);
  await tapKeys(page, Array(20).fill('Space'));
  await page.clock.runFor(1500);
  const result = page.getByRole('dialog', { name: 'Game over' });
  await result.getByLabel('Name').focus();
  await page.keyboard.down('r');
  await page.clock.runFor(600);
  await page.keyboard.up('r');
  await expect(result.getByLabel('Name')).toHaveValue(/r/);
  await result.getByRole('button', { name: 'Play again' }).focus();
  await page.keyboard.down('r');
  await page.clock.runFor(600);
  await expect(figure(page, 'Score')).toHaveText('0');
});

test('Sprint shows hundredths and the pace as it goes', async ({ page }) => {
  await startStill(page, 'Sprint');
  await tapKeys(page, ['Space', 'Space', 'Space']);
  await page.clock.runFor(2000);
  await expect(figure(page, 'Time')).toHaveText(/^0:02\.0\d$/);
  await expect(figure(page, 'PPS')).toHaveText(/^1\.(4\d|50)$/);
});

test('the previews are drawn in the order that they will come', async ({ page }) => {
  await startStill(page);
  const bodies = page.getByRole('img', { name: /^Next/ }).locator('path:first-of-type');
  for (const key of ['Space', 'KeyC', 'Space', 'KeyC', 'Space', 'Space', 'Space']) {
    await tapKeys(page, [key]);
    const [, ...next] = await shapes(page);
    const fills = await bodies.evaluateAll((all) =>
      all
        .sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
        .map((path) => path.getAttribute('fill')),
    );
    expect(fills).toEqual(next.map((shape) => COLOURS[shape]));
  }
});

test('a reload resumes the same stack, queue and hold', async ({ page }) => {
  await startStill(page);
  await tapKeys(page, ['KeyC', 'ArrowLeft', 'Space', 'KeyX', 'Space']);
  await page.clock.runFor(300);
  const look = async () => [await tiles(page), await shapes(page)];
  const before = await look();
  await page.keyboard.press('Escape');
  await page.reload();
  await page.getByRole('button', { name: 'Resume' }).click();
  expect(await look()).toEqual(before);
  await expect(page.getByRole('button', { name: /^Hold: [IJLOSTZ]$/ })).toBeVisible();
});

test('a replay ends as the run did, on its second viewing too', async ({ page }) => {
  await startStill(page);
  await tapKeys(page, ['KeyC', 'KeyX', 'ArrowLeft', 'Space']);
  await page.clock.runFor(500);
  await tapKeys(page, Array(20).fill('Space'));
  const picture = () => field(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const score = await figure(page, 'Score').innerText();
  await page.clock.resume();
  await page.getByText('Watch').click();
  const position = page.getByRole('slider', { name: 'Position' });
  await position.waitFor();
  await expect(page.getByRole('status').getByText('Over')).toBeVisible();
  await expect(figure(page, 'Score')).toHaveText(score);
  const firstEnding = await picture();

  await position.press('Home');
  await expect.poll(picture).not.toBe(firstEnding);
  await position.press('End');
  await expect(figure(page, 'Score')).toHaveText(score);
  await expect.poll(picture).toBe(firstEnding);
});

test('R leaves a ranked try alone, and Daily deals the same pieces every time', async ({
  page,
}) => {
  await startStill(page, 'Daily');
  const first = await shapes(page);
  await page.keyboard.press('Space');
  await page.keyboard.down('r');
  await page.clock.runFor(600);
  await expect(page.getByText('This is your ranked try')).toBeVisible();
  await expect(figure(page, 'Score')).not.toHaveText('0');
  await page.keyboard.up('r');

  await tapKeys(page, Array(20).fill('Space'));
  await page.keyboard.down('r');
  await page.clock.runFor(600);
  await expect(figure(page, 'Score')).toHaveText('0');
  expect(await shapes(page)).toEqual(first);
});

test('Help lists the keys that the player chose, by the letters that they type', async ({
  page,
}) => {
  await page.goto('settings/');
  await page.getByRole('heading', { name: 'Blocks' }).click();
  const slot = page.getByRole('button', { name: 'Hard drop: Space' });
  await slot.click();
  await slot.dispatchEvent('keydown', { code: 'KeyS', key: 'o' });
  await expect(page.getByRole('button', { name: 'Hard drop: O' })).toBeVisible();
  await page.goto('help/?game=blocks');
  await expect(page.getByRole('term').nth(3)).toHaveText('O');
  await expect(page.getByRole('definition').nth(3)).toHaveText('Hard drop');
});

test('Classic has one preview and no hold', async ({ page }) => {
  await startStill(page, 'Classic', 'Hard');
  expect(await shapes(page)).toHaveLength(2);
  await expect(page.getByRole('button', { name: /^Hold/ })).toHaveCount(0);
  await expect(figure(page, 'Level')).toHaveText('11');
});

test('keys and handling can be changed in the middle of a run', async ({ page }) => {
  await startStill(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Game settings' }).click();
  await page.getByRole('slider', { name: 'Repeat delay' }).fill('2');
  await page.getByRole('slider', { name: 'Repeat rate' }).fill('0');
  await page.getByRole('button', { name: 'Move left: ←' }).click();
  await page.keyboard.press('p');
  await expect(page.getByText('P is kept for the app')).toBeVisible();
  await page.keyboard.press('a');
  await expect(page.getByText('A was taken from “Half turn”.')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Resume' }).click();
  await runUntilPlaying(page);
  await page.keyboard.down('a');
  await page.clock.runFor(70);
  expect((await columns(page))[0]).toBe(0);
});

test('a gamepad moves, holds and drops', async ({ page }) => {
  await startStill(page);
  const push = async (...held: number[]) => {
    await page.evaluate((pushed) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({
        pressed: pushed.includes(index),
      }));
      Object.assign(navigator, { getGamepads: () => [{ mapping: 'standard', buttons, axes: [] }] });
      dispatchEvent(new Event('gamepadconnected'));
    }, held);
    await page.clock.runFor(400);
  };
  const [first] = await shapes(page);
  await push(4);
  await expect(page.getByRole('button', { name: `Hold: ${first}` })).toBeVisible();
  await push(14);
  expect((await columns(page))[0]).toBe(0);
  await push(14, 12);
  await push(12);
  expect(await tiles(page)).toHaveLength(4);
  await push();
  await push(12);
  expect(await tiles(page)).toHaveLength(8);
});

test('axe finds nothing on the set-up page, the board, the settings or the result', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('blocks/');
  await page.getByRole('radio', { name: 'Marathon' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByRole('status').getByText('Playing').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Game settings' }).click();
  await page.getByRole('radio', { name: 'Buttons' }).check();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.getByRole('status').getByText('Playing').waitFor();
  await expectAccessible(page);
  await tapKeys(page, Array(20).fill('Space'));
  await page.getByRole('dialog', { name: 'Game over' }).waitFor();
  await expectAccessible(page);
});
