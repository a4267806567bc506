import { button, dialog, GAMES, rowsOf, SAVED_RUNS } from '../app';
import { ANSWERED_MOVE } from '../moves';
import { clickPairs, tilesOn } from './link-player';
import { startRun } from './link-screen';
import { expect, test } from './support/test';

const ELSEWHERE = 'This game is open in another tab';

/** Each holds on the pages that load from now on, until one sets `window.mended`. */
const FAULTS = {
  'a read is aborted': () => {
    for (const method of ['get', 'getAll']) {
      const real = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...values) {
        const request = real.apply(this, values);
        if (!window.mended && /^(savedLogs|replays)$/.test(this.name)) this.transaction.abort();
        return request;
      };
    }
  },
  'the database does not open': () => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...values) {
      if (!window.mended) throw new DOMException('Failed on purpose.', 'UnknownError');
      return open.apply(this, values);
    };
  },
};

const savedLogs = async (page) =>
  (await page.evaluate(SAVED_RUNS)).map(({ id, log }) => ({ id, log }));

for (const [fault, cause] of Object.entries(FAULTS)) {
  for (const game of GAMES) {
    test(`when ${fault}, ${game.name} keeps its saved run and offers another try`, async ({
      page,
    }) => {
      await page.goto(`${game.id}/play/`);
      await page.locator(game.board).first().waitFor();
      await ANSWERED_MOVE[game.id](page);
      await page.keyboard.press('p');
      await dialog(page, 'Paused').waitFor();
      await expect.poll(async () => (await savedLogs(page))[0].log.steps).not.toEqual([]);
      await page.goto('help/');
      const before = await savedLogs(page);

      await page.addInitScript(cause);
      await page.goto(`${game.id}/play/`);
      const warning = dialog(page, 'Your saved run could not be read');
      await warning.waitFor();
      await page.evaluate('window.mended = true');
      await button(warning, 'Try again').click();
      await expect(dialog(page, 'Paused')).toBeVisible();
      expect(await savedLogs(page)).toEqual(before);
    });
  }

  test(`when ${fault}, a record is not said to be deleted`, async ({ page, errors }) => {
    // idb rejects a transaction's `done` too, which nobody awaits for a read.
    errors.allow(/AbortError/);
    await page.addInitScript(cause);
    await page.goto('replay/?record=any');
    await expect(page.getByRole('alert')).toContainText('storage failed');
  });
}

test('without Web Locks, a stale tab cannot roll a save back', async ({ page, context }) => {
  await context.addInitScript('delete Navigator.prototype.locks');
  const moves = async () => (await page.evaluate(rowsOf('saved'))).map(({ moves }) => moves);
  await startRun(page);
  await clickPairs(page, 1);
  await page.keyboard.press('p');
  await expect.poll(moves).toEqual([1]);

  const second = await context.newPage();
  await second.goto('link/play/');
  await button(second, 'Resume').click();
  await clickPairs(second, 3);
  await second.keyboard.press('p');
  await expect.poll(moves).toEqual([4]);

  await button(page, 'Resume').click();
  await button(dialog(page, ELSEWHERE), 'Play here').click();
  await button(page, 'Resume').click();
  await expect(tilesOn(page)).toHaveCount(40);
});

test('a tab whose database a newer release has upgraded asks for a reload', async ({
  page,
  context,
}) => {
  await page.goto('link/play/');
  await clickPairs(page, 1);
  const newer = await context.newPage();
  await newer.goto('404.html');
  await newer.evaluate("indexedDB.open('recess', 1000)");
  await expect(button(dialog(page, 'Recess was updated in another tab'), 'Reload')).toBeVisible();
  await expect(page.getByText(/storage is full/)).toHaveCount(0);
});
