import { rules } from '../../src/lib/games/link/rules';
import { samples } from '../../src/lib/games/link/testing/samples';
import { playSample } from '../../tools/records/sample-runs';
import { button, dialog, figure, giveUp, link } from '../app';
import { fixture } from '../released';
import { backupOf, importBackup, rows } from './records';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';

const TABLE = 'history/?game=link&mode=timed&level=hard';

/** A run of Link that scores more the longer its player lasts. */
function entry(name: string, patience: number, day: number, origin = 'fresh') {
  const { run, outcome } = playSample({ rules, samples }, 'timed', { seed: 1, patience });
  const date = new Date(2026, 0, day, 12).getTime();
  return { date, outcome, run: { ...run, id: `run${day}`, names: [name], origin } };
}

const ENTRIES = [
  entry('小明', 9, 1),
  entry('<b>Bo</b>', 20, 2),
  entry('Cheat', 40, 3, 'known'),
  entry('小明', 3, 4),
];

test('an empty history leads to a game', async ({ page }) => {
  await page.goto('history/?game=snake');
  await expect(page.getByRole('heading', { name: 'No records yet' })).toBeVisible();
  await link(page, 'Play Snake').click();
  await expect(button(page, 'Start')).toBeVisible();
});

test('a table is ranked, charted and filtered, and the filter is in the URL', async ({ page }) => {
  await importBackup(page, await backupOf(ENTRIES));
  await page.goto('history/');
  await page.getByLabel('Game').selectOption({ label: 'Link' });
  await page.getByLabel('Mode').selectOption({ label: 'Timed' });
  await expect(page).toHaveURL(TABLE);
  await expect(rows(page)).toHaveText([/1\s*<b>Bo<\/b>/, /2\s*小明.*Jan 1/s, /3\s*小明.*Jan 4/s]);
  await expect(figure(page, 'Runs')).toHaveText('4');
  await expect(page.getByRole('figure')).toContainText(`Personal best ${ENTRIES[1].outcome.score}`);
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Newest first' }).check();
  await expect(rows(page)).toHaveText([/小明/, /Cheat.*Known deal · Not ranked/s, /Bo/, /小明/]);
  await page.getByLabel('Name').selectOption({ label: '小明' });
  await expect(rows(page)).toHaveCount(2);
  await page.reload();
  await expect(rows(page)).toHaveText([/Jan 4/, /Jan 1/]);
  await expect(page.getByLabel('Name').locator(':checked')).toHaveText('小明');
  const average = Math.round((ENTRIES[0].outcome.score + ENTRIES[3].outcome.score) / 2);
  await expect(figure(page, 'Average')).toHaveText(`${average}`);
});

test('runs without a win have a win rate of 0%', async ({ page }) => {
  await page.goto('link/play/');
  await giveUp(page);
  await link(page, 'History').click();
  await expect(figure(page, 'Win rate')).toHaveText('0%');
});

test('a record is renamed, and deleted after a question, each with undo', async ({ page }) => {
  await importBackup(page, await backupOf(ENTRIES));
  await page.goto(TABLE);
  await rows(page).first().getByRole('button').click();
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Name' }).fill('Cy 🀄');
  await page.keyboard.press('Enter');
  await expect(rows(page).first()).toContainText('Cy 🀄');
  await button(page, 'Undo').click();
  await expect(rows(page).first()).toContainText('<b>Bo</b>');

  await rows(page).first().getByRole('button').click();
  await button(page, 'Delete').click();
  await button(dialog(page, 'Delete this record?'), 'Cancel').click();
  await button(page, 'Delete').click();
  await button(dialog(page, 'Delete this record?'), 'Delete').click();
  await expect(rows(page)).toHaveText([/小明/, /小明/]);
  await button(page, 'Undo').click();
  await expect(rows(page)).toHaveText([/Bo/, /小明/, /小明/]);
});

test('games between two are tallied by name, and open for review', async ({ page }) => {
  await importBackup(page, fixture('backup.json'));
  await page.goto('history/');
  await button(page, 'Show more').click();
  await expect(rows(page)).toHaveCount(JSON.parse(fixture('backup.json')).records.length);

  await page.goto('history/?game=gomoku&mode=friend&level=all');
  const tally = page.getByRole('table', { name: 'Wins, losses and draws' });
  await expect(tally.getByRole('rowheader')).toHaveCount(3);
  const results = await tally.getByRole('row', { name: /^小明/ }).getByRole('cell').allInnerTexts();
  expect(results.reduce((sum, count) => sum + Number(count), 0)).toBe(2);
  await rows(page).first().getByRole('button').click();
  await link(page, 'Review').click();
  await expect(page).toHaveURL(/gomoku\/review\//);
  await expect(page.getByRole('main')).toContainText('小明');
});
