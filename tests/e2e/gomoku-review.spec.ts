import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { BLACK_WINS, GomokuPage } from './gomoku-page';
import { expect, test } from './support/test';

async function choose(page: Page, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles({ name: 'game.sgf', mimeType: 'text/plain', buffer });
}

test('a missed win is marked, and the better line plays out on the board', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.open('h8 g8 i8 a1 j8 a3 k8 a5 o15 l8');
  await expect(page.getByText(/Analysing/)).toBeHidden({ timeout: 60_000 });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.keyboard.press('ArrowLeft');
  await expect(gomoku.message).toContainText('9. Black o15. Missed a forced win, starting at l8.');
  await gomoku.button('Better line').click();
  await expect(gomoku.message).toContainText('Black wins, from h8 to l8.');
  await gomoku.button('Back to game').click();
  await expect(gomoku.point('o15')).toHaveAccessibleName('o15, Black, last move');

  await gomoku.play('c3 d4');
  await expect(gomoku.message).toContainText('Variation: 11. Black d4.');
  for (let step = 0; step < 2; step++) await gomoku.button('Previous move').click();
  await gomoku.button('Next move').click();
  await expect(gomoku.message).toContainText('10. White l8.');
});

test("one of a file's games is chosen, and played on from a move", async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await page.goto('/gomoku/review/');
  await choose(
    page,
    Buffer.from('\uFEFF(;B[aa])(;PB[小明]PW[Ann];B[hh](;W[hg];B[ii])(;W[aa]))', 'utf16le'),
  );
  await gomoku.dialog.getByRole('button', { name: '2. 小明 – Ann' }).click();
  await expect(page.getByText('This is its main line.')).toBeVisible();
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
  await expect(gomoku.point('h8')).toHaveAccessibleName('h8, forbidden');

  await gomoku.button('Open a game').click();
  await choose(page, Buffer.from('(;B[hh];W[hg])'));
  await expect(page.getByRole('button', { name: /Renju · 2 moves/ })).toBeVisible();
});

test('an exported game comes back by drop, and a move list by paste', async ({ page }) => {
  const gomoku = new GomokuPage(page);
  await gomoku.start('Two players', '20×20');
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
  await gomoku.start('Two players');
  await gomoku.play(BLACK_WINS);
  await gomoku.button('Review', gomoku.dialog).click();
  await expect(gomoku.message).toContainText('9. Black l8.');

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
  await page.getByRole('radio', { name: 'Two players' }).check();
  await page.getByRole('textbox', { name: 'Black' }).fill('Mei');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listitem').filter({ hasText: 'Mei' })).toBeVisible();
});
