import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, dialog, rowsOf } from '../app';
import { pickFile } from './records';
import { board, finger, stopClock } from './snake-player';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';

const FILE = readFileSync('tests/fixtures/v1/maze.maze.txt', 'utf8');
const HASH = new URL(readFileSync('tests/fixtures/v1/maze-link.txt', 'utf8')).hash;

const sheet = (page: Page) => page.getByRole('application');
const verdict = (page: Page) => page.getByRole('main').getByRole('status');

async function middleOf(page: Page) {
  await page.goto('snake/editor/');
  await sheet(page).locator('canvas').waitFor();
  const box = await sheet(page).evaluate((element) => element.getBoundingClientRect().toJSON());
  return { ...box, x: box.x + box.width / 2 + 3, y: box.y + box.height / 2 + 3 };
}

async function savedText(page: Page) {
  // The page that led here has a status of its own until the editor has come.
  await sheet(page).waitFor();
  await expect(verdict(page)).not.toContainText('The bot is trying');
  await button(page, 'Share').click();
  const download = page.waitForEvent('download');
  await button(page, 'Save as a text file').click();
  await button(page, 'Close').click();
  return readFileSync(await (await download).path(), 'utf8');
}

test.use({ viewport: { width: 800, height: 540 } });

test('one stroke of the mouse walls the exit off, and one undo mends it', async ({ page }) => {
  const { x, top, bottom } = await middleOf(page);
  await page.mouse.move(x, top + 2);
  await page.mouse.down();
  await page.mouse.move(x, bottom - 2, { steps: 3 });
  await page.mouse.up();
  await expect(verdict(page)).toHaveText(
    'The exit (row 8, column 20) cannot be reached from the start.',
  );
  await expect(button(page, 'Try')).toBeDisabled();
  await expectAccessible(page);

  await button(page, 'Undo').click();
  await expect(verdict(page)).toContainText('Ready to play');
  await button(page, 'Redo').click();
  await expect(verdict(page)).toContainText('cannot be reached');
});

test('keys alone draw, and a try leads back with nothing lost or recorded', async ({ page }) => {
  await page.clock.install();
  await middleOf(page);
  await sheet(page).focus();
  for (const key of [
    'ArrowDown',
    'ArrowRight',
    'Shift+ArrowRight',
    'Shift+ArrowRight',
    '4',
    'ArrowUp',
    'Space',
  ]) {
    await page.keyboard.press(key);
  }
  await expect(sheet(page)).toContainText('Row 2, column 5: exit');
  const drawn = await savedText(page);
  expect(drawn).toContain('#...E..............#\n#.###..............#');

  await button(page, 'Try').click();
  await board(page).waitFor();
  await stopClock(page);
  await page.keyboard.press('ArrowLeft');
  await page.clock.runFor(2400);
  await expect(dialog(page, 'Ran into a wall')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'History' })).toHaveCount(0);
  await page.clock.resume();
  await page.getByRole('dialog').getByRole('link', { name: 'Back to the editor' }).click();
  expect(await savedText(page)).toBe(drawn);
  expect(await page.evaluate(rowsOf('records'))).toEqual([]);

  await page.keyboard.press('Control+z');
  await page.reload();
  expect(await savedText(page)).toContain('#..................#\n#.###..............#');
});

test('a stroke by keys does not bring back what was undone', async ({ page }) => {
  await middleOf(page);
  await sheet(page).focus();
  const keys = ['Space', 'ArrowDown', '3', 'Space', 'Control+z', 'Control+z', 'Shift+ArrowRight'];
  for (const key of keys) await page.keyboard.press(key);
  expect(await savedText(page)).toContain('#..................#\n#.S................#');
});

test('a file from Windows opens, is kept and shared; one too large is refused', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await middleOf(page);
  await button(page, 'My mazes').click();
  await pickFile(page, 'Open a file', Buffer.from(`${'#'.repeat(65)}\n`.repeat(5)));
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'This maze is 65×5. The largest allowed is 64×64.',
  );
  await pickFile(
    page,
    'Open a file',
    Buffer.from(`\ufeff${FILE.replaceAll('\n', '  \r\n\r\n')}`, 'utf16le'),
  );
  await expect(verdict(page)).toContainText('The bot got out');
  const saved = await savedText(page);
  const [, par] = saved.match(/^par: (\d+)$/m);
  expect(saved.replace(`par: ${par}\n`, '').replace('maze 2', 'maze 1')).toBe(FILE);

  await button(page, 'Share').click();
  await button(page, 'Share a link').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain(`/snake/maze/#2-${par}${HASH.slice(2)}`);
  await button(page, 'Keep').click();
  await page.getByText('Kept.').waitFor();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('radio', { name: '小院 Yard' })).toBeChecked();
  await expect(page.getByRole('radio', { name: '小院 Yard' })).toBeInViewport();
});

test('Escape after deleting a kept maze closes the dialog, and not the editor', async ({
  page,
}) => {
  await page.goto('snake/editor/');
  await button(page, 'Keep').click();
  await expect(page.getByText(/^Kept/)).toBeVisible();
  await button(page, 'My mazes').click();
  await button(page, /^Delete ./).click();
  await button(page, 'Delete').click();
  await expect(button(page, /^Delete ./)).toHaveCount(0);
  await expect(button(page.getByRole('dialog'), 'New maze')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'My mazes')).toBeFocused();
});

test('after a restart, Keep asks before it replaces a maze, and a new name makes two', async ({
  page,
}) => {
  const rename = async (title: string) => {
    await page.getByTitle('Name, size and apples').click();
    await page.getByRole('textbox', { name: 'Name' }).fill(title);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };
  await middleOf(page);
  await rename('First');
  await button(page, 'Keep').dblclick();
  await page.getByText('Kept.').waitFor();

  const { x, y } = await middleOf(page);
  await page.mouse.click(x, y);
  await button(page, 'Keep').click();
  await button(dialog(page, 'Replace “First”?'), 'Cancel').click();
  await rename('\u202eSecond');
  await button(page, 'Keep').click();
  await page.getByText('Kept.').waitFor();
  await button(page, 'My mazes').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['First', 'Second']);

  await button(page, 'Delete First').click();
  await button(page, 'Delete').click();
  await expect(button(page.getByRole('dialog'), 'Second')).toBeFocused();
});

test('Ctrl+Z undoes on a Cyrillic layout', async ({ page }) => {
  const { x, y } = await middleOf(page);
  await page.mouse.click(x, y);
  await sheet(page).dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expect(button(page, 'Redo')).toBeEnabled();
});

test('a link shows its maze and plays it; one cut short says so', async ({ page }) => {
  await page.goto(`snake/maze/${HASH.slice(0, -3)}`);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('damaged or cut short');
  await page.goto(`snake/maze/${HASH}`);
  await expect(page.getByRole('heading', { name: '小院 Yard' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play').click();
  await expect(board(page)).toBeVisible();
});

test('Keep, Edit, a change and Keep leave one of a shared maze', async ({ page }) => {
  await page.goto(`snake/maze/${HASH}`);
  await button(page, 'Keep').click();
  await page.getByText('Kept.').waitFor();
  await button(page, 'Edit').click();
  await sheet(page).focus();
  for (const key of ['ArrowRight', 'ArrowRight', '6', 'Space']) await page.keyboard.press(key);
  await button(page, 'Keep').click();
  await page.getByText('Kept.').waitFor();
  await button(page, 'My mazes').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['小院 Yard']);
});

test('the bot tells of a key in a dead end, which no check of routes can', async ({ page }) => {
  await middleOf(page);
  await button(page, 'My mazes').click();
  const rows = ['#########', '#S..#####', '#......K#', '#...#####', '##D######', '##E######'];
  await pickFile(page, 'Open a file', Buffer.from(['food: 0', ...rows].join('\n')));
  await expect(verdict(page)).toContainText('The bot found no way out');
  expect(await savedText(page)).not.toContain('par:');

  await button(page, 'New maze').click();
  await button(page, 'Replace').click();
  await expect(verdict(page)).toContainText('The bot got out');
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a line drawn across an upright phone is a row of the maze', async ({ page }) => {
    const { y } = await middleOf(page);
    const thumb = await finger(page, 12, y);
    await thumb.move(330, 0);
    await thumb.lift();
    await expect(verdict(page)).toContainText('cannot be reached');
    expect(await savedText(page)).toContain(`#.............#\n${'#'.repeat(15)}\n#.............#`);
  });

  test('a pinch zooms without drawing, and either finger may lift and land again', async ({
    page,
  }) => {
    const { x, y } = await middleOf(page);
    const session = await page.context().newCDPSession(page);
    const touch = (
      type: 'touchStart' | 'touchMove' | 'touchEnd',
      fingers: Record<number, number>,
    ) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: Object.entries(fingers).map(([id, dy]) => ({ id: Number(id), x, y: y + dy })),
      });
    await page.touchscreen.tap(x, y);
    await button(page, 'Undo').tap();
    const blank = await savedText(page);

    await touch('touchStart', { 0: 0 });
    await touch('touchStart', { 0: 0, 1: 50 });
    await touch('touchEnd', { 1: 50 });
    await touch('touchStart', { 0: 0, 1: 50 });
    await touch('touchMove', { 0: 0, 1: 100 });
    await touch('touchEnd', {});
    expect(await savedText(page)).toBe(blank);
    await expect(button(page, 'Redo')).toBeEnabled();

    // At twice the size, a stroke from edge to edge no longer meets the maze's walls.
    const thumb = await finger(page, 12, y);
    await thumb.move(330, 0);
    await thumb.lift();
    await expect(button(page, 'Undo')).toBeEnabled();
    await expect(verdict(page)).toContainText('Ready to play');
  });

  test('a dragged start leaves no trail, and keeping an undone maze replaces it', async ({
    page,
  }) => {
    const { x, y } = await middleOf(page);
    await page.getByRole('radio', { name: 'Start' }).check();
    const thumb = await finger(page, x, y + 60);
    await thumb.move(0, -30);
    await thumb.move(0, -30);
    await thumb.lift();
    const drawn = await savedText(page);
    expect([drawn.split('\n').at(-10), drawn.match(/S/g)]).toEqual(['#......S......#', ['S']]);

    await button(page, 'Keep').tap();
    await page.getByText('Kept.').waitFor();
    await button(page, 'Undo').tap();
    await button(page, 'Keep').tap();
    await page.getByRole('link', { name: 'Back' }).tap();
    await expect(page.getByRole('radio', { name: 'Untitled maze' })).toHaveCount(1);
  });
});
