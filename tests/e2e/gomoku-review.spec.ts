import type { Page } from '@playwright/test';
import { dialog } from '../app';
import { BLACK_WINS, GomokuPage } from './gomoku-page';
import { downloadBy, pickFile } from './records';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';

async function choose(page: Page, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles({ name: 'game.sgf', mimeType: 'text/plain', buffer });
}

test.use({ viewport: { width: 1280, height: 800 } });

test('a missed win is marked, and the better line plays out on the board', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.open('h8 g8 i8 a1 j8 a3 k8 a5 o15 l8');
  await expect(page.getByText(/Analysing/)).toBeHidden({ timeout: 60_000 });
  await expectAccessible(page);

  await page.keyboard.press('ArrowLeft');
  await expect(gomoku.message).toContainText('9. Black o15. Missed five in a row at l8.');
  await gomoku.button('Better line').click();
  await expect(gomoku.message).toContainText('Black wins, from h8 to l8.');
  await gomoku.button('Back to game').click();
  await expect(gomoku.point('o15')).toHaveAccessibleName('o15, Black, last move');

  await gomoku.play('c3 d4');
  await expect(gomoku.message).toContainText('Variation: 11. Black d4.');
  await page.getByRole('button', { name: '10. White l8.' }).click();
  await expect(gomoku.point('l8')).toHaveAccessibleName('l8, White, last move');
});

test('a lost game leads to its turning point, which can be tried again', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.open('h8 g8 i8 a1 j8 a2 k8 a3 o15 a4 o13 a5');
  await expect(gomoku.message).toContainText('The turning point was move 11.', { timeout: 60_000 });
  await gomoku.button('Turning point').click();
  await gomoku.button('Try again from here').click();
  await expect(gomoku.message).toContainText('The game had o13, but there was a win.');
  await gomoku.play('l8');
  await expect(gomoku.message).toContainText('That is better than the game.');
  await gomoku.button('Review').click();
  await expect(gomoku.point('o13')).toHaveAccessibleName('o13, Black, last move');
  await expect(gomoku.button('Next mistake')).toBeFocused();
});

test('a position is set up, and the engine counts its forced win', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await page.goto('/gomoku/review/');
  await gomoku.button('Empty board').click();
  await gomoku.more('Set up a position');
  await page.getByRole('group', { name: 'Place' }).getByLabel('White').check();
  await gomoku.play('h8 i8 a1 j8 a1');
  await page.getByRole('group', { name: 'To move' }).getByLabel('White').check();
  await gomoku.button('Analyse').click();
  await expect(gomoku.stones).toHaveCount(3);
  await page.getByRole('button', { name: /^k8 Win in 2/ }).click();
  await page.keyboard.press('End');
  await expect(gomoku.message).toContainText('White wins');
});

test('a study keeps its variations, comment and move through a reload and another game', async ({
  page,
}) => {
  const gomoku = new GomokuPage(page);
  await gomoku.open('h8 h9 i7');
  await page.keyboard.press('ArrowLeft');
  await gomoku.play('i9 j10');
  await gomoku.button('Make this the main line').click();
  await page.keyboard.press('ArrowLeft');
  await gomoku.button('Comment').click();
  await page.getByRole('textbox', { name: 'Comment' }).fill('A sure win.');
  await gomoku.button('Done').click();

  await gomoku.button('Open a game').click();
  await gomoku.button('Empty board').click();
  await gomoku.button('Cancel', dialog(page, 'Discard your analysis?')).click();
  await gomoku.button('Close').click();
  await gomoku.more('Save as a study');
  await page.getByLabel('Name').fill('Flower');
  await page.keyboard.press('Enter');
  await gomoku.button('Open a game').click();
  const saved = gomoku.dialog.getByRole('button', { name: /^Flower/ });
  await expect(saved).toBeVisible();

  await page.reload();
  await expect(gomoku.message).toContainText(/^\s*3\. Black i9/);
  await gomoku.button('Open a game').click();
  await gomoku.button('Empty board').click();
  await expect(gomoku.stones).toHaveCount(0);
  await gomoku.button('Open a game').click();
  await saved.click();
  await expect(gomoku.message).toContainText('A sure win.');
  await page.keyboard.press('ArrowDown');
  await expect(gomoku.message).toContainText('Variation: 3. Black i7.');
});

test('a study travels in a backup', async ({ page, profile }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.open('(;B[hh](;W[hg]C[Direct.])(;W[ig]))');
  await gomoku.more('Save as a study');
  await page.getByLabel('Name').fill('Flower');
  await page.keyboard.press('Enter');
  await gomoku.button('Open a game').click();
  await expect(gomoku.dialog.getByRole('button', { name: /^Flower/ })).toBeVisible();
  await page.goto('/settings/');
  const file = await downloadBy(page, 'Export a backup');

  const other = new GomokuPage(await profile.open(page.url()));
  await pickFile(other.page, 'Import a backup', file);
  await other.button('Import').click();
  await other.button('Done').click();
  await other.page.goto(new URL('../gomoku/review/', page.url()).href);
  await other.page.getByRole('button', { name: /^Flower/ }).click();
  await expect(other.message).toContainText('Direct.');
  await other.page.keyboard.press('ArrowDown');
  await expect(other.message).toContainText('Variation: 2. White i9.');
});

test("one of a file's games is chosen, and played on from a move", async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await page.goto('/gomoku/review/');
  await choose(
    page,
    Buffer.from('\uFEFF(;B[aa])(;PB[小明]PW[Ann];B[hh](;W[hg];B[ii])(;W[aa]))', 'utf16le'),
  );
  await page.getByRole('searchbox').fill('ann');
  await expect(gomoku.dialog.getByRole('listitem')).toHaveCount(1);
  await gomoku.dialog.getByRole('button', { name: '2. 小明 – Ann' }).click();
  await gomoku.button('Previous move').click();
  await gomoku.button('Play on').click();
  await gomoku.begin();
  await gomoku.play('a1');
  await expect(gomoku.stones).toHaveCount(4);
  await expect(page.getByText('Unranked')).toBeVisible();
});

test('a bad file names its fault and leaves the game alone, also after a reload', async ({
  page,
}) => {
  const gomoku = new GomokuPage(page);
  await gomoku.open('1. H8 G7');
  await gomoku.button('Open a game').click();
  await choose(page, Buffer.from('h8 h9 h8'));
  await expect(page.getByRole('alert')).toContainText('move 3, h8, is already taken');
  await choose(page, Buffer.alloc(6_000_000, 'h8 '));
  await expect(page.getByRole('alert')).toContainText('over 5 MB');
  await page.reload();
  await expect(gomoku.stones).toHaveCount(2);
});

test('Renju, once chosen, explains a closing foul and holds for the next file', async ({
  page,
}) => {
  const gomoku = new GomokuPage(page);
  await gomoku.open('f8 a1 g8 a3 h6 a5 h7 a7 h8');
  await page.getByRole('button', { name: /Freestyle · 9 moves/ }).click();
  await page.getByRole('radio', { name: 'Renju' }).check();
  await expect(gomoku.dialog).toContainText('Black loses by it');
  await gomoku.button('Close').click();
  await expect(gomoku.message).toContainText('Black loses by a forbidden move.');

  await gomoku.button('Open a game').click();
  await choose(page, Buffer.from('(;B[hh];W[hg])'));
  await expect(page.getByRole('button', { name: /Renju · 2 moves/ })).toBeVisible();
});

test('an exported game comes back by drop, and a move list by paste', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('2 players', '20×20');
  await gomoku.play('t20 a1 k10');
  await gomoku.button('Export').click();
  const download = page.waitForEvent('download');
  await gomoku.button('Save as SGF').click();
  const sgf = (await (await (await download).createReadStream()).toArray()).join('');

  await page.goto('/gomoku/review/');
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'game.sgf'));
    return data;
  }, sgf);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(gomoku.point('t20')).toHaveAccessibleName('t20, Black');

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Ｈ８，Ｈ７');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(gomoku.point('h7')).toHaveAccessibleName('h7, White, last move');
});

test('a finished game opens from its result, and from the history', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('2 players');
  await gomoku.play(BLACK_WINS);
  await gomoku.rename('Player 1', 'Mei');
  await gomoku.button('Review', gomoku.dialog).click();
  await expect(gomoku.message).toContainText('9. Black l8.');
  await gomoku.more('Export');
  await expect(page.getByLabel('Moves played')).toHaveValue(/Black "Mei"/);
  await gomoku.button('Close').click();

  await gomoku.button('Open a game').click();
  await page.getByLabel('Or type the moves').fill('a1');
  await gomoku.button('Open').click();
  await expect(gomoku.stones).toHaveCount(1);
  await page.goto('/gomoku/');
  await page.getByRole('link', { name: 'History' }).click();
  await page.getByRole('button', { name: /^Options for the record/ }).click();
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(gomoku.stones).toHaveCount(9);
});

test('one’s own resigned game keeps its result, colour and level in the review', async ({
  page,
}) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('Biscuit', 'White');
  await expect(gomoku.stones).toHaveCount(1);
  await gomoku.button('Resign').click();
  await gomoku.button('Resign', gomoku.dialog).click();
  await gomoku.button('Review', gomoku.dialog).click();
  await gomoku.more('Export');
  await expect(page.getByLabel('Moves played')).toHaveValue(/Result "B\+R"/);
  await gomoku.button('Close').click();
  await gomoku.button('Previous move').click();
  await gomoku.button('Play on').click();
  await expect(page.getByLabel('Difficulty')).toHaveValue('normal');
  await expect(page.getByRole('radio', { name: /^White/ })).toBeChecked();
});

test('a record that is gone says so', async ({ page }) => {
  await page.goto('/gomoku/review/?record=gone');
  await expect(page.getByRole('alert')).toHaveText('That game is no longer in the history.');
});

test('storage that fails is not taken for a record that is gone', async ({ page }) => {
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      if (this.name === 'replays') throw new DOMException('The disk failed.', 'UnknownError');
      return get.call(this, key);
    };
  });
  await page.goto('/gomoku/review/?record=any');
  await expect(page.getByRole('alert')).toContainText('Storage could not be read');
});

test("a file's names keep their places, and need no Intl.Segmenter", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Intl, 'Segmenter'));
  await new GomokuPage(page).open('(;PB[\u202Eأحمد]PW[ليلى];B[hh])');
  await expect(page.getByRole('button', { name: /Freestyle/ })).toContainText(
    '\u2068أحمد\u2069 – \u2068ليلى\u2069',
  );
});

test('Enter in a name field plays on', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.open('h8 i9');
  await gomoku.button('Play on').click();
  await page.getByRole('radio', { name: '2 players' }).check();
  await page.getByRole('textbox', { name: 'Black' }).fill('Mei');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listitem').filter({ hasText: 'Mei' })).toBeVisible();
});
