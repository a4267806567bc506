import { dialog } from '../app';
import { BLACK_WINS, GomokuPage } from './gomoku-page';
import { expectAccessible } from './support/axe';
import { pixelsOf } from './support/pixels';
import { setUp } from './support/setup';
import { expect, test } from './support/test';

test('two named people play to a win, undo it, and the first result stands', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await page.goto('/gomoku/');
  await page.getByRole('radio', { name: '2 players' }).check();
  await page.getByRole('textbox', { name: 'Black' }).fill('<b>Mei');
  await page.getByRole('textbox', { name: 'White' }).fill('Tom');
  await gomoku.begin();
  await gomoku.play(BLACK_WINS);
  await expect(gomoku.dialog).toContainText('<b>Mei wins!');
  await expect(gomoku.dialog).toContainText('Black wins, from h8 to l8.');
  await expectAccessible(page);

  await gomoku.button('More').click();
  await gomoku.button('Undo', dialog(page, 'More')).click();
  await expect(gomoku.message).toContainText('The first result stands');
  await gomoku.button('Undo').click();
  await expect(gomoku.stones).toHaveCount(7);
  await gomoku.play('l8 a1 k9 a2 l9');
  await expect(gomoku.dialog).toContainText('Tom wins!');

  await gomoku.dialog.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('row', { name: /^<b>Mei 1 0 0/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /^Tom 0 1 0/ })).toBeVisible();
});

test('the keyboard alone plays, each move is announced, and a reload resumes', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('2 players');
  for (const key of ['Enter', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await expect(gomoku.message).toContainText('White played h9.');
  await expectAccessible(page);

  await page.reload();
  await gomoku.button('Resume').click();
  await expect(gomoku.point('h9')).toHaveAccessibleName('h9, White, last move');
  await page.keyboard.press('u');
  await expect(gomoku.message).toContainText('Taken back. White to move.');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(gomoku.message).toContainText('White played i8.');

  await gomoku.button('Resign').click();
  await gomoku.button('Resign', gomoku.dialog).click();
  await expect(gomoku.dialog).toContainText('Black resigned.');
});

test('the set-up page names the choices under Options that are not the usual ones', async ({
  page,
}) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('White', 'Renju', '19×19');
  await page.goto('/gomoku/');
  await expect(page.getByText('Renju · 19×19 · You play White')).toBeVisible();
  await setUp(page, '2 players', '15×15');
  await expect(page.getByText('Renju', { exact: true })).toBeVisible();
  await setUp(page, 'Freestyle');
  await expect(page.getByText(/Renju|Freestyle|×/)).toHaveCount(0);
});

test('two people open by Swap2, and a rematch keeps their new names and their score', async ({
  page,
}) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('2 players', 'Swap2', '3\\+2');
  await expect(gomoku.message).toContainText('Player 1: Place black, white, black.');
  await gomoku.play('h8 a1 i8');
  await gomoku.button('Take Black').click();
  await expect(gomoku.message).toContainText('Player 2 has Black.');
  await gomoku.button('Pause').click();
  await gomoku.button('Give up').click();
  await gomoku.button('Give up', dialog(page, 'Does Player 1 give up?')).click();
  await gomoku.rename('Player 2', 'Tom');
  await expect(gomoku.dialog.getByRole('heading')).toHaveText('Tom wins!');
  await expect(gomoku.dialog.getByRole('table')).toHaveAccessibleName('Series');
  await expect(page.getByRole('row', { name: 'Tom' }).getByRole('cell')).toHaveText([
    '1',
    '0',
    '0',
  ]);
  await gomoku.button('Swap roles').click();
  await expect(gomoku.message).toContainText('Tom: Place');
  await expect(page.getByText('1–0')).toBeVisible();
  await expect(page.getByRole('timer').last()).toHaveText('3:00');
});

test('the computer opens Swap2, and answers once the player has chosen', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('Swap2', 'You choose');
  await gomoku.button('Take Black').click();
  await expect(gomoku.stones).toHaveCount(4);
  await expect(gomoku.message).toContainText('The computer has White, and has moved.');
});

test('a forbidden point is marked, and trying it says why', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('2 players', 'Renju');
  await gomoku.play('f8 a1 g8 a3 h6 a5 h7 a7 h8');
  await expect(gomoku.point('h8')).toHaveAccessibleName('h8, forbidden');
  await expect(gomoku.message).toContainText('may not make two open threes');
});

test('a white stone stays white under a browser’s forced dark mode', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await page.goto('/settings/');
  await page.getByRole('radio', { name: 'Light' }).check();
  await gomoku.start('2 players');
  await gomoku.play('h8 h9 a1');
  const session = await page.context().newCDPSession(page);
  // A browser that forces dark mode also says that its user prefers dark.
  await page.emulateMedia({ colorScheme: 'dark' });
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  const pixels = await pixelsOf(gomoku.point('h9'));
  // Wood has little blue in it.
  const pale = pixels.filter((colour) => (colour & 0xff) > 0xc0);
  expect(pale.length / pixels.length).toBeGreaterThan(0.4);
});

test('six in a row says why it does not win', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('2 players', 'Standard', '19×19');
  await gomoku.play('n1 a19 o1 c19 p1 e19 r1 g19 s1 i19 q1');
  await expect(gomoku.message).toContainText('6 in a row does not win');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('the first tap aims and the second plays, unless that is turned off', async ({ page }) => {
    const gomoku = new GomokuPage(page);
    await gomoku.start('2 players');
    await gomoku.point('h8').tap();
    await gomoku.point('i8').tap();
    await expect(gomoku.message).toContainText('Tap i8 again');
    await expect(gomoku.stones).toHaveCount(0);
    await gomoku.point('i8').tap();
    await expect(gomoku.stones).toHaveCount(1);

    await gomoku.button('Pause').tap();
    await gomoku.button('Game settings').tap();
    await page.getByRole('switch', { name: 'Tap twice to play' }).tap();
    await gomoku.button('Close').tap();
    await gomoku.button('Resume').tap();
    await gomoku.point('a1').tap();
    await expect(gomoku.stones).toHaveCount(2);
  });

  test('with text at 200% the board stays large, and still between two taps', async ({ page }) => {
    const gomoku = new GomokuPage(page);
    await gomoku.start('2 players');
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    const board = await page.getByRole('grid').boundingBox();
    expect(board?.width).toBeGreaterThan(260);
    await gomoku.point('a1').tap();
    await expect(gomoku.message).toContainText('Tap a1 again');
    expect(await page.getByRole('grid').boundingBox()).toEqual(board);
  });
});

test('the computer opens as Black, and undo returns to the turn of the player', async ({
  page,
}) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('White');
  await expect(gomoku.stones).toHaveCount(1);
  await expect(gomoku.button('Undo')).toBeDisabled();
  await gomoku.play('a1');
  await expect(gomoku.stones).toHaveCount(3);
  await gomoku.button('Undo').click();
  await expect(gomoku.stones).toHaveCount(1);
});

test('the ladder shows wins and losses against each opponent', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('Pip');
  await gomoku.play('h8');
  await expect(gomoku.stones).toHaveCount(2);
  await gomoku.button('Resign').click();
  await gomoku.button('Resign', gomoku.dialog).click();
  await expect(gomoku.dialog).toContainText('Pip wins');
  await expect(gomoku.dialog).toContainText('Saved in your history');
  await page.goto('/gomoku/');
  await expect(page.getByRole('radio', { name: /^Pip.*0 won, 1 lost/ })).toBeChecked();
  await expect(page.getByRole('radio', { name: /won/ })).toHaveCount(1);
});

test('undo and pause cancel a search, and its answer is never played', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await page.clock.install();
  await gomoku.start('Biscuit');
  // The computer's reply waits on a timer, so with the clock stopped it is always still to come.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await gomoku.play('a1');
  // A search begins once the player's stone has been painted.
  await Promise.all([page.waitForEvent('worker'), page.clock.runFor(50)]);
  await gomoku.button('Undo').click();
  await page.clock.runFor(1000);
  await gomoku.play('h8');
  await page.clock.runFor(50);
  await gomoku.button('Pause').click();
  await page.clock.runFor(1000);
  await gomoku.button('Resume').click();
  await expect(gomoku.stones).toHaveCount(1);

  await page.clock.resume();
  await expect(gomoku.stones).toHaveCount(2);
  await expect(gomoku.point('h8')).toHaveAccessibleName('h8, Black');
  await expect(gomoku.point('a1')).toHaveAccessibleName('a1');
});

test.describe('when the worker cannot start', () => {
  test.beforeEach(async ({ context, errors }) => {
    errors.allow(/Failed to load|worker/i);
    await context.route('**/*engine.worker*', (route) => route.abort());
  });

  test('the failure is reported, and trying again plays on', async ({ page, context }) => {
    const gomoku = new GomokuPage(page);
    await gomoku.start('White');
    await expect(gomoku.message).toContainText('The computer stopped thinking.');
    await context.unrouteAll();
    await gomoku.button('Try again').click();
    await expect(gomoku.stones).toHaveCount(1);
  });

  test('a hint that failed does not stop the computer from answering', async ({
    page,
    context,
  }) => {
    const gomoku = new GomokuPage(page);
    await gomoku.start();
    await gomoku.button('Hint').click();
    await expect(gomoku.button('Try again')).toBeVisible();
    await context.unrouteAll();
    await gomoku.play('h8');
    await expect(gomoku.stones).toHaveCount(2);
  });
});

test('a hint gives its reason', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('2 players');
  await gomoku.play('h8 g8 i8 a1 j8 a3 k8');
  await gomoku.button('Hint').click();
  await expect(gomoku.message).toContainText('l8 blocks a four.');
  await gomoku.play('a5');
  await page.keyboard.press('h');
  await expect(gomoku.message).toContainText('l8 wins.');
});

test('U and H work on a Cyrillic layout', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('2 players');
  await gomoku.play('h8 g8 i8 a1 j8 a3 k8 a5');
  await gomoku.point('h8').dispatchEvent('keydown', { key: 'г', code: 'KeyU' });
  await expect(gomoku.stones).toHaveCount(7);
  await gomoku.point('h8').dispatchEvent('keydown', { key: 'р', code: 'KeyH' });
  await expect(gomoku.message).toContainText('l8 blocks a four.');
});
