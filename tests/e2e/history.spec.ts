import { rules } from '../../src/lib/games/link/rules';
import { scale } from '../../src/lib/games/link/rules/scale';
import { samples } from '../../src/lib/games/link/testing/samples';
import { playSample } from '../../tools/records/sample-runs';
import { button, dialog, figure, link } from '../app';
import { madeUp, storeRecords } from '../made-up-records';
import { fixture } from '../released';
import { backupOf, downloadBy, importBackup, rows } from './records';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';

const TABLE = 'history/?game=link&mode=timed&level=hard';
const [TWO_STARS, THREE_STARS] = scale.pars.timed.hard;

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

const hard = (changes) => madeUp('link/timed/hard', changes);
const shown = (number: number) => number.toLocaleString('en-US');
const radio = (page, name: string) => page.getByRole('radio', { name, exact: true });
const cabinet = (page, name: string) => page.getByRole('region', { name, exact: true });

async function openWith(page, records, address: string) {
  await page.goto('help/');
  await page.getByRole('heading', { level: 1, name: /\S/ }).waitFor();
  await storeRecords(page, records);
  await page.goto(address);
}

async function deleteFirst(page) {
  await rows(page).first().getByRole('button').click();
  await button(page, 'Delete').click();
  await button(dialog(page, 'Delete this record?'), 'Delete').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test.describe('the trophy board', () => {
  test('shows the difficulties together, and each table is two taps from launch', async ({
    page,
  }) => {
    const records = [
      hard({ score: 10, date: 1 }),
      hard({ score: TWO_STARS, date: 2, names: ['<b>Bo'] }),
      hard({ score: 99_999, date: 3, origin: 'known' }),
      madeUp('link/timed/easy', { score: 70, result: 'lost' }),
      madeUp('blocks/sprint/40', { by: 'time', ticks: 3015, date: 1 }),
      madeUp('blocks/sprint/40', { by: 'time', ticks: 9000, date: 2 }),
    ];
    await openWith(page, records, '');
    await link(page, 'History').click();
    const timed = cabinet(page, 'Link').getByRole('row', { name: /^Timed/ });
    const [easy, normal, best] = [0, 1, 2].map((at) => timed.getByRole('link').nth(at));
    await expect(easy).toHaveAccessibleName('Timed · Easy 70 Ada No stars of 3');
    await expect(normal).toHaveAccessibleName('Timed · Normal Not played yet No stars of 3');
    await expect(best).toHaveAccessibleName(
      `Timed · Hard ${shown(TWO_STARS)} <b>Bo 2 stars of 3 Getting better`,
    );
    await expect(
      link(page, 'Sprint · 40 lines 0:50.25 Ada 3 stars of 3 Slipping lately'),
    ).toBeVisible();
    await expect(page.getByRole('heading', { name: /^5 of \d+ stars$/ })).toBeVisible();
    await expectAccessible(page);

    await best.click();
    await expect(page).toHaveURL(TABLE);
    await expect(rows(page)).toHaveText([/<b>Bo/, /Ada/]);
    await expect(cabinet(page, 'Best record')).toContainText(`Next star at ${shown(THREE_STARS)}`);
  });

  test('invites a new player, and even an empty table leads to its game', async ({ page }) => {
    await page.goto('history/');
    await expect(page.getByRole('heading', { name: 'No records yet' })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Snake').click();
    await expect(page.getByRole('heading', { name: 'Snake' })).toBeInViewport();
    await link(page, /^Wrap · Hard/).click();
    await expect(radio(page, 'Hard')).toBeChecked();
    await link(page, 'Play Snake').click();
    await expect(page).toHaveURL('snake/');
  });

  test('folds a game’s many other tables away, and keeps each in reach', async ({ page }) => {
    const widths = [4, 6, 8, 10, 12, 14, 16];
    const custom = widths.map((width) => madeUp(`link/custom/${width}-4-4-60-none`, { score: 1 }));
    await openWith(page, custom, 'history/');
    // The journey's next level takes the first of six places.
    await expect(link(page, /^Custom/)).toHaveCount(5);
    await button(page, 'Show 2 more').click();
    await expect(link(page, /^Custom/)).toHaveCount(7);
  });
});

test('Back returns to where the player came from, whatever was filtered since', async ({
  page,
}) => {
  await openWith(page, [hard({ score: 1 })], '');
  await link(page, 'History').click();
  await link(page, /^Timed · Hard/).click();
  await radio(page, 'Easy').check();
  await expect(page).toHaveURL(/level=easy/);
  for (const address of ['history/', './']) {
    await link(page, 'Back').click();
    await expect(page).toHaveURL(address);
  }

  await page.goto('snake/');
  await link(page, 'History').click();
  await expect(page).toHaveURL(/history/);
  await link(page, 'Back').click();
  await expect(page).toHaveURL('snake/');

  // With no way in to retrace, it leads up.
  await page.goto(TABLE);
  for (const address of ['history/', './']) {
    await link(page, 'Back').click();
    await expect(page).toHaveURL(address);
  }
});

test('the first release’s addresses list what they did', async ({ page }) => {
  const snake = madeUp('snake/classic/hard', { names: ['Bo'], date: 1 });
  await openWith(page, [hard({ score: 5 }), snake], 'history/');
  for (const [search, names] of [
    ['game=snake', [/Bo/]],
    ['game=link&mode=timed', [/Ada/]],
    ['game=link&mode=timed&level=hard&order=best', [/^1\s*Ada/]],
    ['name=Bo', [/Bo/]],
    ['rows=40', [/Ada/, /Bo/]],
  ]) {
    await page.goto(`history/?${search}`);
    await expect(figure(page, search.includes('best') ? 'Ranked runs' : 'Runs')).toHaveText(
      `${names.length}`,
    );
    await expect(rows(page)).toHaveText(names);
  }
});

test('a difficulty can be chosen before any game or mode', async ({ page }) => {
  const others = ['snake/classic/hard', 'link/timed/easy'].map((key) => madeUp(key, { date: 1 }));
  await openWith(page, [hard({}), ...others], 'history/');
  await link(page, 'All runs').click();
  await radio(page, 'Hard').check();
  await expect(rows(page)).toHaveText([/Link · Timed/, /Snake · Classic/]);
  await page.getByLabel('Game').selectOption({ label: 'Link' });
  await page.getByLabel('Mode').selectOption({ label: 'Timed' });
  await expect(page).toHaveURL(TABLE);
  await page.getByLabel('Game').selectOption({ label: 'All' });
  await expect(rows(page)).toHaveCount(2);
  await radio(page, 'All').check();
  await expect(figure(page, 'Runs')).toHaveText('3');
});

test('a table’s figures agree with its rows, and the filter is in the URL', async ({ page }) => {
  const average = (...places: number[]) =>
    shown(
      Math.round(places.reduce((sum, at) => sum + ENTRIES[at].outcome.score, 0) / places.length),
    );
  await importBackup(page, await backupOf(ENTRIES));
  await page.goto(TABLE);
  await expect(rows(page)).toHaveText([/1\s*<b>Bo<\/b>/, /2\s*小明/, /3\s*小明/]);
  await expect(figure(page, 'Ranked runs')).toHaveText('3');
  await expect(figure(page, 'Average')).toHaveText(average(0, 1, 3));
  await expect(figure(page, 'Win rate')).toHaveText('0%');
  await expect(page.getByText('1 unranked run is under Newest first.')).toBeVisible();
  await expect(page.getByRole('figure')).toContainText(`Personal best ${ENTRIES[1].outcome.score}`);
  await expectAccessible(page);

  await radio(page, 'Newest first').check();
  await expect(rows(page)).toHaveText([/小明/, /Cheat.*Unranked/s, /Bo/, /小明/]);
  await expect(figure(page, 'Runs')).toHaveText('4');
  await expect(figure(page, 'Average')).toHaveText(average(0, 1, 2, 3));

  await radio(page, 'Best first').check();
  await expect(figure(page, 'Ranked runs')).toHaveText('3');
  await page.getByLabel('Name').selectOption({ label: '小明' });
  await expect(rows(page)).toHaveText([/^2\s*小明/, /^3\s*小明/]);
  await page.reload();
  await expect(page.getByLabel('Name').locator(':checked')).toHaveText('小明');
  await expect(figure(page, 'Average')).toHaveText(average(0, 3));
});

test('a mode that cannot be won has no win rate, and is not lost in the CSV', async ({ page }) => {
  const lost = ['snake/classic/easy', 'link/timed/easy'].map((key, date) =>
    madeUp(key, { result: 'lost', score: 5, date }),
  );
  await openWith(page, lost, 'history/?game=snake&mode=classic&level=easy');
  await expect(figure(page, 'Average')).toHaveText('5');
  await expect(page.getByRole('main')).not.toContainText(/Win rate|Lost/);
  await page.goto('settings/');
  const csv = String(await downloadBy(page, 'Export records as CSV'));
  expect(csv).toMatch(/Snake,Classic,Easy,Ada,,Finished,5.*Link,Timed,Easy,Ada,,Lost,5/s);
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('the chart has a value axis that reaches the best of 150 runs', async ({ page }) => {
    const runs = Array.from({ length: 150 }, (_, date) =>
      hard({ date, score: date === 1 ? 2900 : 100 }),
    );
    await openWith(page, runs, TABLE);
    const axis = page.getByRole('list', { name: 'The chart’s scale' }).getByRole('listitem');
    await expect(axis).toHaveText(['3,000', '2,000', '1,000', '0']);
  });

  test('a date of another year takes one line, and nothing scrolls sideways', async ({ page }) => {
    const date = new Date(2020, 11, 28, 12).getTime();
    await openWith(page, [hard({ date, score: 1_234_567, names: ['Grandma Josephine'] })], TABLE);
    const lines = await page.getByRole('cell', { name: '12/28/20' }).evaluate((cell) => {
      const text = document.createRange();
      text.selectNodeContents(cell);
      return text.getClientRects().length;
    });
    expect(lines).toBe(1);
    await expect(rows(page).getByRole('button')).toHaveCount(1);
    const card = page.getByRole('table', { name: 'Ranking' }).locator('..');
    expect(await card.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });
});

test('a race’s verdict stays on its record, with the tally against that name', async ({ page }) => {
  const rival = { name: '<i>Bo', result: 'won', score: 500, ticks: 60, penalty: 0 };
  const races = [
    hard({ score: 600, rival }),
    hard({ score: 400, rival }),
    hard({ score: 700, rival, result: 'lost' }),
    hard({ score: 100, rival: { ...rival, own: true } }),
  ].map((record, at) => ({ ...record, origin: 'known', standing: undefined, date: 9 - at }));
  await openWith(page, races, TABLE);
  await expect(rows(page)).toHaveText([
    /You beat <i>Bo!/,
    /<i>Bo wins this one/,
    /You beat <i>Bo!\s*did not finish/,
    /Your earlier run wins/,
  ]);
  await rows(page).first().getByRole('button').click();
  const detail = dialog(page, 'Link');
  await expect(detail.getByRole('heading', { name: 'You beat <i>Bo!' })).toBeVisible();
  await expect(detail).toContainText(/You\s*600\s*<i>Bo\s*500\s*All races: you 2 – 1 <i>Bo/);
  await expectAccessible(page);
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
  await button(page, 'Close').click();
  await expect(rows(page)).toHaveCount(3);
});

test('Undo takes back several deletions, singly or at once, with the figures', async ({ page }) => {
  const records = [40, 30, 20, 10].map((score) => hard({ score }));
  await openWith(page, records, TABLE);
  for (const left of [3, 2, 1]) {
    await deleteFirst(page);
    await expect(rows(page)).toHaveCount(left);
    await expect(rows(page).first().getByRole('button')).toBeFocused();
  }
  await expect(page.getByText('3 records deleted.')).toBeVisible();
  await expect(figure(page, 'Average')).toHaveText('10');
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(figure(page, 'Average')).toHaveText('15');
  await button(page, 'Undo all').click();
  await expect(figure(page, 'Average')).toHaveText('25');
  await expect(rows(page)).toHaveCount(4);
  await expect(cabinet(page, 'Best record')).toContainText('40');
  await expect(button(page, 'Undo')).toBeHidden();
});

test('games between two are tallied by name, and open for review', async ({ page }) => {
  await importBackup(page, fixture('backup.json'));
  await page.goto('history/?order=newest');
  await button(page, 'Show more').click();
  await expect(rows(page)).toHaveCount(JSON.parse(fixture('backup.json')).records.length);

  await link(page, 'Trophies').click();
  await link(page, /^2 players/).click();
  const tally = page.getByRole('table', { name: 'Wins, losses and draws' });
  // The other of the two games began with stones on the board.
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByText('Wins leave out 1 run imported or continued.')).toBeVisible();
  await expect(tally.getByRole('rowheader')).toHaveText(['小明', 'Ada']);
  await expect(page.getByRole('main')).not.toContainText(/Win rate|Difficulty|Standard/);
  await expect(tally.getByRole('cell')).toHaveText(['1', '0', '0', '0', '1', '0']);
  await rows(page).first().getByRole('button').click();
  await link(page, 'Review').click();
  await expect(page).toHaveURL(/gomoku\/review\//);
  await expect(page.getByRole('main')).toContainText('小明');
});
