import { rules } from '../../src/lib/games/link/rules';
import { samples } from '../../src/lib/games/link/testing/samples';
import { playSample } from '../../tools/records/sample-runs';
import { makeRunCode } from '../../src/lib/records/share/challenge-code';
import { makeMazeCode } from '../../src/lib/games/snake/formats/maze-code';
import { button, figure, link } from '../app';
import { goldens } from '../released';
import { tilesOn } from './link-player';
import { backupOf, importBackup, rows } from './records';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';

const position = (page) => page.getByRole('slider', { name: 'Position' });
const controls = (page) => page.getByRole('group', { name: 'Replay controls' });

async function watch(page, { run, outcome }) {
  await importBackup(page, await backupOf([{ date: 0, outcome, run }]));
  await page.goto('history/');
  await rows(page).getByRole('button').click();
  await link(page, 'Watch').click();
  await button(controls(page), 'Pause').click();
}

for (const game of ['link', 'gomoku', 'blocks', 'snake']) {
  test(`a record of ${game} plays on its own board, and scrubs both ways`, async ({ page }) => {
    const [golden] = goldens(game);
    const shown = async () => (await page.getByRole('main').ariaSnapshot()).split('Replay c')[0];
    await watch(page, golden);
    await page.keyboard.press('Home');
    if (game === 'link') await expect(tilesOn(page)).toHaveCount(112);
    const atStart = await shown();
    await page.keyboard.press('End');
    await expect(position(page)).toHaveValue(`${golden.run.ticks}`);
    await expect.poll(shown).not.toBe(atStart);
    await expectAccessible(page);
    await position(page).fill('0');
    await expect.poll(shown).toBe(atStart);

    await position(page).fill(`${golden.run.ticks - 120}`);
    await button(page, 'Speed: 1×').click();
    await button(controls(page), 'Play').click();
    await expect(position(page)).toHaveValue(`${golden.run.ticks}`);
    await expect(button(controls(page), 'Play')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(rows(page)).toHaveCount(1);
  });
}

test('a step takes back one move, or makes it again', async ({ page }) => {
  await watch(
    page,
    goldens('link').find(({ outcome }) => outcome.result === 'won'),
  );
  await page.keyboard.press('End');
  await expect(tilesOn(page)).toHaveCount(0);
  await button(page, 'Step back').click();
  await expect(tilesOn(page)).toHaveCount(2);
  await page.keyboard.press('ArrowRight');
  await expect(tilesOn(page)).toHaveCount(0);
});

test('a replay ends on the recorded figures, penalties included', async ({ page }) => {
  const { run } = playSample({ rules, samples }, 'relaxed', { patience: 0 });
  const [[a, b]] = rules.start(run.options, run.seed).proof;
  const actions = [{ type: 'hint', a, b }, { type: 'shuffle' }, rules.giveUp];
  await watch(page, {
    run: { ...run, ticks: 360, log: { actions, steps: [120, 0, 120, 1, 120, 2] } },
    outcome: { result: 'lost', score: 0, ticks: 360, penalty: 1800 },
  });
  await page.keyboard.press('End');
  await expect(figure(page, 'Time')).toHaveText('0:36');
  await expect(page.getByText('Score 0 · Time 0:36.00 · 0:30 of it penalties')).toBeVisible();
});

test('Open takes a pasted message, from any host, and says what is wrong with others', async ({
  page,
}) => {
  const code = await makeRunCode({ ...goldens('snake')[0].run, names: ['Bo'] });
  const maze = makeMazeCode({ title: 'Tiny', quota: 0, rows: ['#####', '#S.E#', '#####'] });
  const field = page.getByLabel('Paste a link from a friend');
  async function paste(text: string) {
    await field.fill(text);
    // By key, as a test's clicks come fast enough to pass for a double tap.
    await button(page, 'Open the link').press('Enter');
  }

  await page.goto('history/');
  await link(page, 'Open').click();
  await paste('see you at noon');
  await expect(page.getByRole('alert')).toContainText('There is no link here');
  await expectAccessible(page);
  await paste('https://news.example/today');
  await expect(page.getByRole('alert')).toContainText('no Recess challenge, replay or maze');
  await expect(field).toHaveValue('https://news.example/today');

  await paste(`Beat me!\nhttps://friend.example/games/replay/#${code}. Good luck`);
  await expect(page.getByRole('heading', { name: 'Bo challenges you' })).toBeVisible();
  await page.goBack();
  await paste(`https://friend.example/replay/#${code.slice(0, 40)}`);
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goBack();
  await paste(`https://friend.example/replay/?watch#${code}`);
  await button(page, 'Close the replay').click();
  await field.fill(`试试 https://friend.example/snake/maze/#${maze}。`);
  await field.press('Enter');
  await expect(page.getByRole('heading', { name: 'Tiny' })).toBeVisible();
});

test('a record that is gone says so', async ({ page }) => {
  await page.goto('replay/?record=gone');
  await expect(page.getByRole('alert')).toContainText('no such record');
});
