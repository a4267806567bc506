import { execFileSync } from 'node:child_process';
import { button, dialog, figure, link } from '../app';
import { fixture, fixturePath } from '../released';
import { backupOf, downloadBy, importBackup, pickFile, rows } from './records';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';

const text = fixture('backup.json');
const RECORDS = JSON.parse(text).records.length;
const ENTRIES = Object.values(JSON.parse(text)).filter(Array.isArray).flat().length;

test('records, saved runs, mazes and settings move to another browser', async ({
  page,
  profile,
}) => {
  await importBackup(page, text);
  await button(page, 'Done').click();
  await expect(figure(page, 'Last backup')).toHaveText('Never');
  const file = await downloadBy(page, 'Export a backup');
  await expect(figure(page, 'Last backup')).toHaveText(/20\d\d/);
  // Two of the released runs claim a rank that their head start denies them.
  const lasting = (key, value) => (['exported', 'origin'].includes(key) ? undefined : value);
  const progress = [{ game: 'link', key: 'daily 2026-12-25', value: 2 }];
  const expected = { ...JSON.parse(text, lasting), version: 2, progress };
  expect(JSON.parse(`${file}`, lasting)).toEqual(expected);

  const other = await profile.open(page.url());
  const resaved = Buffer.from(`\ufeff${file}`.replaceAll('\n', '\r\n'), 'utf16le');
  await pickFile(other, 'Import a backup', resaved);
  await expect(figure(other, 'Records')).toHaveText(`${RECORDS}`);
  await button(other, 'Import').click();
  await button(other, 'Done').click();
  await expect(other.getByRole('textbox', { name: 'Name' })).toHaveValue('小明');
  await pickFile(other, 'Import a backup', file);
  await expect(figure(other, 'Duplicates skipped')).toHaveText(`${ENTRIES + progress.length}`);
  await button(other, 'Cancel').click();
  await expect(button(other, 'Import a backup')).toBeFocused();
  await link(other, 'Back').click();
  await link(other, 'Continue Snake').click();
  await expect(dialog(other, 'Paused')).toBeVisible();
});

test('a conflict is put to the player in the preview', async ({ page }) => {
  await importBackup(page, text);
  await button(page, 'Done').click();
  const file = JSON.parse(text);
  file.settings[0].value = 'Grace';
  file.saved[2].id = 'other';
  file.documents[1].value.quota = 2;
  await pickFile(page, 'Import a backup', JSON.stringify(file));
  const preview = dialog(page, 'Import a backup');
  await expect(preview.getByRole('group', { name: 'Link: run under way' })).toContainText(
    '5 moves',
  );
  await expect(preview.getByRole('group', { name: /^Snake: .*花园/ })).toBeVisible();
  await preview.getByRole('group', { name: 'Name' }).getByText('Use the backup’s').click();
  await expectAccessible(page);
  const promised = await preview.getByRole('definition').allInnerTexts();
  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, 'Import').click();
  await expect(dialog(page, 'Import finished').getByRole('definition')).toHaveText(promised);
  await expect(figure(page, 'Kept as on this device')).toHaveText('2');
  await button(page, 'Done').click();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Grace');
});

test('an import lists what it left out, and why', async ({ page }) => {
  const file = JSON.parse(text);
  file.records[0].outcome.score = 999_999;
  file.records[1].run.ticks = 1e12;
  await importBackup(page, JSON.stringify(file, null, 2));
  const report = dialog(page, 'Import finished');
  await expect(figure(report, 'Records')).toHaveText(`${RECORDS - 2}`);
  await expect(report.getByRole('listitem')).toHaveText([
    /^Record 1 \(Blocks, 小明\) .*claims a score of 999999/,
    /^Record 2 .* over the limit of 24 hours/,
  ]);
  await expectAccessible(page);
});

test('a file cut short, or of another kind, changes nothing', async ({ page }) => {
  await page.goto('settings/');
  for (const [content, message] of [
    [text.slice(0, -200), 'This file is cut short.'],
    ['name,score\nAda,1\n', 'This file is not a Recess backup.'],
  ]) {
    await pickFile(page, 'Import a backup', content);
    await expect(page.getByRole('alert')).toContainText(message);
    await button(page, 'Close').click();
  }
  await page.goto('history/');
  await expect(page.getByRole('heading', { name: 'No records yet' })).toBeVisible();
});

/** Takes turns with the import's transactions, and keeps the store once one has put records there. */
function holdRecordsOnceStored() {
  const opening = indexedDB.open('recess');
  const queue = () => {
    const store = opening.result.transaction('records', 'readwrite').objectStore('records');
    const look = () => {
      const counting = store.count();
      counting.onsuccess = () => (counting.result > 0 ? look() : queue());
    };
    look();
  };
  return new Promise((resolve) => (opening.onsuccess = () => resolve(queue())));
}

test('an import shows its progress and can be stopped', async ({ page }) => {
  const COUNT = 900;
  const { run, outcome } = JSON.parse(text).records.find(({ run }) => /^link-timed/.test(run.id));
  const copies = Array.from({ length: COUNT }, (_, date) => ({
    date,
    outcome,
    run: { ...run, id: `${date}` },
  }));
  await page.goto('settings/');
  await pickFile(page, 'Import a backup', await backupOf(copies));
  await button(page, 'Import').waitFor();
  await page.evaluate(holdRecordsOnceStored);
  await button(page, 'Import').click();
  await expect(page.getByRole('progressbar')).not.toHaveJSProperty('value', 0);
  await button(page, 'Cancel').click();
  await expect(page.getByText('Import stopped.')).toBeVisible();
  await page.goto('history/?order=newest');
  await expect(rows(page).first()).toBeVisible();
  await expect(figure(page, 'Runs')).toHaveText(/\d/);
  expect(Number(await figure(page, 'Runs').innerText())).toBeLessThan(COUNT);
});

test('the CSV keeps Chinese names, and a formula stays text', async ({ page }) => {
  await importBackup(page, text);
  await button(page, 'Done').click();
  const csv = `${await downloadBy(page, 'Export records as CSV')}`;
  expect(csv).toMatch(/^\ufeffDate,Game,Mode,Difficulty,Name,/);
  expect(csv).toContain(',Link,Relaxed,Normal,小明,');
  expect(csv).toContain(`,"'=1+1",`);
  expect(csv.trimEnd().split('\r\n')).toHaveLength(1 + RECORDS);
});

test('`recess read` verifies a backup', () => {
  const output = execFileSync('node', ['dist/recess.js', 'read', fixturePath('backup.json')]);
  expect(JSON.parse(`${output}`)).toMatchObject({ verified: { records: RECORDS }, leftOut: [] });
});
