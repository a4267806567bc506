import AxeBuilder from '@axe-core/playwright';
import { BLACK_WINS, Table } from './gomoku-page';
import { expect, test } from './support/test';

test('two named people play to a win, undo it, and the first result stands', async ({ page }) => {
  const table = new Table(page);
  await page.goto('/gomoku/');
  await page.getByRole('radio', { name: 'Two players' }).check();
  await page.getByRole('textbox', { name: 'Black' }).fill('<b>Mei');
  await page.getByRole('textbox', { name: 'White' }).fill('Tom');
  await table.begin();
  await table.play(BLACK_WINS);
  await expect(table.dialog).toContainText('<b>Mei wins!');
  await expect(table.dialog).toContainText('Black wins, from h8 to l8.');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await table.button('Undo', table.dialog).click();
  await expect(table.message).toContainText('The first result stands');
  await table.button('Undo').click();
  await expect(table.stones).toHaveCount(7);
  await table.play('l8 a1 k9 a2 l9');
  await expect(table.dialog).toContainText('Tom wins!');

  await table.dialog.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('row', { name: /^<b>Mei 1 0 0/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /^Tom 0 1 0/ })).toBeVisible();
});

test('the keyboard alone plays, each move is announced, and a reload resumes', async ({ page }) => {
  const table = new Table(page);
  await table.start('Two players');
  for (const key of ['Enter', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await expect(table.message).toContainText('White played h9.');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.reload();
  await table.button('Resume').click();
  await expect(table.point('h9')).toHaveAccessibleName('h9, White, last move');
  await page.keyboard.press('u');
  await expect(table.message).toContainText('Taken back. White to move.');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(table.message).toContainText('White played i8.');

  await table.button('Resign').click();
  await table.button('Resign', table.dialog).click();
  await expect(table.dialog).toContainText('Black resigned.');
});

test('a forbidden point is marked, and trying it says why', async ({ page }) => {
  const table = new Table(page);
  await table.start('Two players', 'Renju');
  await table.play('f8 a1 g8 a3 h6 a5 h7 a7 h8');
  await expect(table.point('h8')).toHaveAccessibleName('h8, forbidden');
  await expect(table.message).toContainText('may not make two open threes');
});

test('six in a row says why it does not win', async ({ page }) => {
  const table = new Table(page);
  await table.start('Two players', 'Standard', '19×19');
  await table.play('n1 a19 o1 c19 p1 e19 r1 g19 s1 i19 q1');
  await expect(table.message).toContainText('6 in a row does not win');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('the first tap aims and the second plays, unless that is turned off', async ({ page }) => {
    const table = new Table(page);
    await table.start('Two players');
    await table.point('h8').tap();
    await table.point('i8').tap();
    await expect(table.message).toContainText('Tap i8 again');
    await expect(table.stones).toHaveCount(0);
    await table.point('i8').tap();
    await expect(table.stones).toHaveCount(1);

    await table.button('Pause').tap();
    await table.button('Game settings').tap();
    await page.getByRole('switch', { name: 'Tap twice to play' }).tap();
    await table.button('Close').tap();
    await table.button('Resume').tap();
    await table.point('a1').tap();
    await expect(table.stones).toHaveCount(2);
  });

  test('with text at 200% the board stays large, and still between two taps', async ({ page }) => {
    const table = new Table(page);
    await table.start('Two players');
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    const board = await page.getByRole('grid').boundingBox();
    expect(board?.width).toBeGreaterThan(260);
    await table.point('a1').tap();
    await expect(table.message).toContainText('Tap a1 again');
    expect(await page.getByRole('grid').boundingBox()).toEqual(board);
  });
});

test('the computer opens as Black, and undo returns to the turn of the player', async ({
  page,
}) => {
  const table = new Table(page);
  await table.start('White');
  await expect(table.stones).toHaveCount(1);
  await expect(table.button('Undo')).toBeDisabled();
  await table.play('a1');
  await expect(table.stones).toHaveCount(3);
  await table.button('Undo').click();
  await expect(table.stones).toHaveCount(1);
});

test('undo and pause cancel a search, and its answer is never played', async ({ page }) => {
  const table = new Table(page);
  await page.clock.install();
  await table.start('Normal');
  // The computer's reply waits on a timer, so with the clock stopped it is always still to come.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await table.play('a1');
  // A search begins once the player's stone has been painted.
  await Promise.all([page.waitForEvent('worker'), page.clock.runFor(50)]);
  await table.button('Undo').click();
  await page.clock.runFor(1000);
  await table.play('h8');
  await page.clock.runFor(50);
  await table.button('Pause').click();
  await page.clock.runFor(1000);
  await table.button('Resume').click();
  await expect(table.stones).toHaveCount(1);

  await page.clock.resume();
  await expect(table.stones).toHaveCount(2);
  await expect(table.point('h8')).toHaveAccessibleName('h8, Black');
  await expect(table.point('a1')).toHaveAccessibleName('a1');
});

test.describe('when the worker cannot start', () => {
  test.beforeEach(async ({ context, errors }) => {
    errors.allow(/Failed to load|worker/i);
    await context.route('**/*engine.worker*', (route) => route.abort());
  });

  test('the failure is reported, and trying again plays on', async ({ page, context }) => {
    const table = new Table(page);
    await table.start('White');
    await expect(table.message).toContainText('The computer stopped thinking.');
    await context.unrouteAll();
    await table.button('Try again').click();
    await expect(table.stones).toHaveCount(1);
  });

  test('a hint that failed does not stop the computer from answering', async ({
    page,
    context,
  }) => {
    const table = new Table(page);
    await table.start();
    await table.button('Hint').click();
    await expect(table.button('Try again')).toBeVisible();
    await context.unrouteAll();
    await table.play('h8');
    await expect(table.stones).toHaveCount(2);
  });
});

test('a hint gives its reason', async ({ page }) => {
  const table = new Table(page);
  await table.start('Two players');
  await table.play('h8 g8 i8 a1 j8 a3 k8');
  await table.button('Hint').click();
  await expect(table.message).toContainText('l8 blocks a four.');
  await table.play('a5');
  await page.keyboard.press('h');
  await expect(table.message).toContainText('l8 wins.');
});
