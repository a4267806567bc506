import { pointName } from '../../src/lib/games/gomoku/rules/notation';
import { button, dialog, figure, link } from '../app';
import { GomokuPage } from './gomoku-page';
import { puzzleOn, PUZZLES, solve } from './gomoku-solver';
import { downloadBy, pickFile } from './records';
import { expect, test } from './support/test';

test.beforeEach(({ page }) => page.clock.setFixedTime('2026-03-14T12:00'));

test('the daily keeps the streak, and its rating outlives a reload and moves in a backup', async ({
  page,
  profile,
}) => {
  const gomoku = new GomokuPage(page);
  await page.goto('./');
  await button(page, 'Gomoku daily').click();
  await solve(gomoku, await puzzleOn(gomoku));
  await expect(gomoku.message).toContainText('a 1-day streak');
  await expect(button(page, 'Link daily')).toBeVisible();
  const rating = await figure(page, 'Rating').innerText();
  expect(Number(rating)).toBeGreaterThan(900);

  await page.goto('./');
  await expect(button(page, 'Gomoku daily, done')).toBeVisible();
  await page.goto('settings/');
  const backup = await downloadBy(page, 'Export a backup');
  expect(JSON.parse(`${backup}`).records).toEqual([]);

  const other = await profile.open(page.url());
  await pickFile(other, 'Import a backup', backup);
  await button(other, 'Import').click();
  await button(other, 'Done').click();
  await other.goto(new URL('../gomoku/puzzles/', page.url()).href);
  await expect(figure(other, 'Rating so far')).toHaveText(rating);
  await expect(figure(other, 'Solved')).toHaveText('1');
});

test('a wrong defence is punished on the board, and the puzzle comes back later', async ({
  page,
}) => {
  const gomoku = new GomokuPage(page);
  const puzzle = PUZZLES.find(({ kind }) => kind === 'defend');
  await page.goto(`gomoku/puzzle/?id=${puzzle.id}`);
  await button(page, 'Hint').click();
  await expect(gomoku.message).toContainText('The defence is in line with');
  await gomoku.play('a1');
  await expect(gomoku.message).toContainText('a1 loses');
  expect(await gomoku.stones.count()).toBeGreaterThan(
    Object.values(puzzle.setup).flat().length + 1,
  );
  await button(page, 'Try again').click();
  await solve(gomoku, puzzle);
  await expect(gomoku.message).toContainText('will come back later');
  await button(page, 'Next').click();
  await expect(page).not.toHaveURL(new RegExp(puzzle.id));

  await page.clock.setFixedTime('2026-03-14T12:11');
  await link(page, 'Back').click();
  await expect(figure(page, 'Coming back')).toHaveText('1');
  await link(page, 'Solve puzzles').click();
  await expect(page).toHaveURL(new RegExp(puzzle.id));
});

test('a hint still counts when the puzzle is opened again', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  const [puzzle] = PUZZLES;
  await page.goto(`gomoku/puzzle/?id=${puzzle.id}`);
  await button(page, 'Hint').click();
  await expect(gomoku.message).toContainText('Make a four');
  // The next screen reads the progress, and so waits for the write.
  await link(page, 'Back').click();
  await expect(figure(page, 'Solved')).toHaveText('0');
  await page.goto(`gomoku/puzzle/?id=${puzzle.id}`);
  await solve(gomoku, puzzle);
  await expect(gomoku.message).toContainText('With a hint it counts half');
});

test('a rush ends after three minutes, and enters its table', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await page.goto('gomoku/rush/');
  await button(page, 'Start').click();
  await solve(gomoku, await puzzleOn(gomoku));
  await expect(page.getByText('Puzzle 2')).toBeVisible();
  await page.clock.fastForward('03:00');
  await expect(page.getByRole('heading', { name: 'Time is up' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('table').getByRole('cell')).toHaveText(['1', /2026|Mar/, '1']);
});

test('a rush starts by keyboard, and asks before Escape ends it', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  const question = dialog(page, 'End this rush?');
  await page.goto('gomoku/rush/');
  await expect(button(page, 'Start')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(gomoku.point('h8')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(question, 'Cancel')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(gomoku.point('h8')).toBeFocused();
  await page.keyboard.press('Escape');
  await button(question, 'End it').press('Enter');
  await expect(page.getByRole('heading', { name: 'Rush ended' })).toBeVisible();
  await expect(button(page, 'Play again')).toBeFocused();
});

test('a lesson is played by keyboard, and is ticked off', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto('gomoku/');
  await link(page, 'Lessons').click();
  await link(page, 'Take lesson 1').click();
  await expect(gomoku.point('h8')).toBeFocused();
  await press('ArrowRight', 'ArrowRight', 'Enter');
  await expect(gomoku.message).toContainText('A row, a column or a diagonal');
  await press('n');
  await expect(figure(page, 'Step')).toHaveText('2/2');
  await press('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Enter');
  await expect(gomoku.message).toContainText('Gaps are easy to miss');
  await press('Escape');
  await expect(link(page, /^1\. Five in a row.* done$/)).toBeVisible();
  await expect(link(page, 'Take lesson 2')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('the keyboard’s cursor shows only once a key is pressed', async ({ page }) => {
    const gomoku = new GomokuPage(page);
    await page.goto('gomoku/lesson/');
    await expect(gomoku.point('h8')).toBeFocused();
    await expect(gomoku.point('h8')).toHaveCSS('outline-style', 'none');
    await page.keyboard.press('ArrowRight');
    await expect(gomoku.point('i8')).toHaveCSS('outline-style', 'solid');
  });
});

test('a puzzle is solved by keys, from what a screen reader is told', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  const board = page.getByRole('grid');
  const puzzle = PUZZLES.find(({ kind, moves }) => kind === 'fours' && moves.length >= 3);
  const names = (points) => points.map((point) => pointName(15, point));
  const listed = (colour) => names(puzzle.setup[colour].toSorted((a, b) => a - b)).join(', ');
  await page.goto(`gomoku/puzzle/?id=${puzzle.id}`);
  await expect(gomoku.point('h8')).toBeFocused();
  await expect(board).toHaveAccessibleDescription(
    new RegExp(
      `to play.*Win in \\d moves.* Black: ${listed('black')}. White: ${listed('white')}.$`,
    ),
  );

  let cursor = 'h8';
  await solve(gomoku, puzzle, async (name) => {
    const across = name.charCodeAt(0) - cursor.charCodeAt(0);
    const up = Number(name.slice(1)) - Number(cursor.slice(1));
    for (const key of [
      ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
      ...Array(Math.abs(up)).fill(up > 0 ? 'ArrowUp' : 'ArrowDown'),
    ])
      await page.keyboard.press(key);
    await expect(gomoku.point((cursor = name))).toBeFocused();
    const reply = names(puzzle.moves)[names(puzzle.moves).indexOf(name) + 1];
    await page.keyboard.press('Enter');
    await expect(gomoku.message).toContainText(reply ? `played ${reply}.` : 'Well read!');
  });
});
