import { areTwins, occupiedCells } from '../../src/lib/games/link/rules/board';
import { isMove } from '../../src/lib/games/link/rules/moves';
import { button, dialog, figure, giveUp } from '../app';
import {
  boardOn,
  clickPairs,
  findPair,
  labelsOf,
  readBoard,
  tileNamed,
  tilesOn,
} from './link-player';
import { fixSeed, startRun, stopClock } from './link-screen';
import { expectAccessible } from './support/axe';
import animals from '../../src/lib/games/link/pictures/art/animals.json' with { type: 'json' };
import { pixelsOf } from './support/pixels';
import { failScript, holdScript } from './support/scripts';
import { expect, test } from './support/test';

const selected = (page) => boardOn(page).getByRole('button', { pressed: true });
const opacityOf = (tile) => tile.locator('span').evaluate((face) => getComputedStyle(face).opacity);

const showsEffects = (page) =>
  boardOn(page)
    .locator('canvas')
    .evaluate((canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );

async function blockedTwins(page) {
  const { board, namesOf } = await readBoard(page);
  const cells = occupiedCells(board);
  const pairs = cells.flatMap((a) => cells.filter((b) => b > a).map((b) => [a, b]));
  return namesOf(
    pairs.find(([a, b]) => areTwins(board.cells[a], board.cells[b]) && !isMove(board, [a, b])),
  );
}

/** Which of the colours, each as `rrggbb`, the tile shows on the screen. */
async function coloursOn(tile, colours) {
  const shown = await pixelsOf(tile);
  return colours.filter((colour) => shown.includes(parseInt(colour, 16)));
}

test.beforeEach(({ page }) => fixSeed(page, 1));

test('a tile shows the picture that it is named after, and no other', async ({ page }) => {
  const colours = { apple: 'f8312f', broccoli: '008463', cheese: 'fcd53f', doughnut: '6d4534' };
  await startRun(page);
  for (const [name, colour] of Object.entries(colours)) {
    const tile = button(page, new RegExp(`^${name},`)).first();
    expect(await coloursOn(tile, Object.values(colours)), name).toEqual([colour]);
  }
});

test('a tile is selected, deselected, replaced by another kind, or shown to be blocked', async ({
  page,
}) => {
  await startRun(page);
  const [first, second] = [tilesOn(page).nth(0), tilesOn(page).nth(1)];
  await first.click();
  expect(await labelsOf(selected(page))).toEqual(await labelsOf(first));
  await second.click();
  expect(await labelsOf(selected(page))).toEqual(await labelsOf(second));
  await second.click();
  await expect(selected(page)).toHaveCount(0);

  for (const name of await blockedTwins(page)) await tileNamed(page, name).click();
  await expect(page.getByRole('status').filter({ hasText: 'Blocked' })).toBeAttached();
  await expect(tilesOn(page)).toHaveCount(48);
});

test('quick pairs multiply, paths show for half a second, and at zero the board takes no input', async ({
  page,
}) => {
  await stopClock(page);
  await startRun(page);
  await clickPairs(page, 3);
  await page.clock.runFor(50);
  await expect(figure(page, 'Score')).toHaveText('60');
  await expect(figure(page, 'Seconds')).toHaveText('129');
  await expect(figure(page, 'Pairs')).toHaveText('21');
  await expect(page.getByText('×3')).toBeVisible();

  await page.clock.runFor(400);
  expect(await showsEffects(page)).toBe(true);
  await page.clock.runFor(100);
  expect(await showsEffects(page)).toBe(false);
  await page.clock.runFor(2600);
  await expect(page.getByText('×1')).toBeVisible();

  await page.clock.fastForward(126_000);
  await expect(tilesOn(page).first()).toBeDisabled();
  await page.clock.runFor(2000);
  const result = page.getByRole('dialog', { name: 'Time’s up' });
  await expect(figure(result, 'Pairs')).toHaveText('+30');
  await expect(figure(result, 'Chains')).toHaveText('+30');
});

test('a cleared stage throws confetti, which goes as the next begins', async ({ page }) => {
  await stopClock(page);
  await startRun(page, 'Stages');
  await button(page, 'Begin').click();
  await clickPairs(page, 24);
  // By now the last pair's path has gone.
  await page.clock.runFor(700);
  expect(await showsEffects(page)).toBe(true);
  await button(page, 'Begin').click();
  await page.clock.runFor(50);
  expect(await showsEffects(page)).toBe(false);
});

test('a pause hides the board and stops the clock, a reload keeps the run, and Restart does not', async ({
  page,
}) => {
  await stopClock(page);
  await startRun(page);
  await clickPairs(page, 2);
  const before = await labelsOf(tilesOn(page));
  await button(page, 'Pause').click();
  await expect(tilesOn(page)).toHaveCount(0);
  await page.clock.fastForward(600_000);
  await page.reload();
  await button(page, 'Resume').click();
  await expect.poll(() => labelsOf(tilesOn(page))).toEqual(before);
  await expect(figure(page, 'Seconds')).toHaveText('126');

  await tilesOn(page).first().click();
  await button(page, 'Pause').click();
  await button(page, 'Restart').click();
  await button(page, 'Discard and start').click();
  await expect(tilesOn(page)).toHaveCount(48);
  await expect(selected(page)).toHaveCount(0);
  await expect(figure(page, 'Score')).toHaveText('0');
});

test('arrow keys and Enter win a board', async ({ page }) => {
  await startRun(page, 'Relaxed');
  await expect(tilesOn(page)).toHaveCount(48);
  await page.keyboard.press('ArrowDown');
  for (let left = 48; left > 0; left -= 2) {
    const order = await labelsOf(tilesOn(page));
    for (const name of await findPair(page)) {
      const [focused] = await labelsOf(page.locator(':focus'));
      const steps = order.indexOf(name) - order.indexOf(focused);
      for (let step = 0; step < Math.abs(steps); step++) {
        await page.keyboard.press(steps > 0 ? 'ArrowRight' : 'ArrowLeft');
      }
      await page.keyboard.press('Enter');
    }
    await expect(tilesOn(page)).toHaveCount(left - 2);
  }
  await expect(page.getByRole('dialog', { name: 'Board cleared!' })).toBeVisible();
});

test('the keyboard starts on a tile, hears which are lit, and has the focus after the result', async ({
  page,
}) => {
  await startRun(page);
  await expect(tilesOn(page).first()).toBeFocused();
  const [picture] = (await tilesOn(page).first().getAttribute('aria-label')).split(',');
  const twins = await labelsOf(button(page, new RegExp(`^${picture},`)));
  await page.keyboard.press('f');
  for (const twin of twins) await expect(page.getByRole('status').first()).toContainText(twin);

  await giveUp(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Result')).toBeFocused();
});

test('a hint is paid for once, a shuffle keeps the cells, and undo takes both steps back', async ({
  page,
}) => {
  await startRun(page, 'Relaxed');
  await expect(tilesOn(page)).toHaveCount(48);
  const dealt = await labelsOf(tilesOn(page));
  await button(page, 'Hint, 5 left').click();
  await expect(button(page, 'Hint, 4 left')).toBeVisible();
  await page.keyboard.press('h');
  await expect(button(page, 'Hint, 4 left')).toBeVisible();
  const spoken = await page.getByRole('status').filter({ hasText: 'Hint:' }).textContent();
  for (const name of /Hint: (.+) and (.+)\./.exec(spoken).slice(1))
    await tileNamed(page, name).click();
  await expect(tilesOn(page)).toHaveCount(46);

  const places = async () => (await labelsOf(tilesOn(page))).map((name) => name.split(', row')[1]);
  const [before, pictures] = [await places(), await labelsOf(tilesOn(page))];
  await button(page, 'Shuffle, 3 left').click();
  await expect(button(page, 'Shuffle, 2 left')).toBeVisible();
  expect(await places()).toEqual(before);
  expect(await labelsOf(tilesOn(page))).not.toEqual(pictures);

  await button(page, 'Undo').click();
  await page.keyboard.press('u');
  expect(await labelsOf(tilesOn(page))).toEqual(dealt);
  await expect(figure(page, 'Score')).toHaveText('0');
});

test('a double tap on Shuffle or Hint spends one', async ({ page }) => {
  await startRun(page);
  await expect(tilesOn(page)).toHaveCount(48);
  await button(page, 'Shuffle, 3 left').dblclick();
  await button(page, 'Hint, 5 left').dblclick();
  await expect(button(page, 'Hint, 4 left')).toBeVisible();
  await expect(button(page, 'Shuffle, 2 left')).toBeVisible();
});

test('letter keys work on a Cyrillic layout', async ({ page }) => {
  const press = (key, code) => page.locator(':focus').dispatchEvent('keydown', { key, code });
  await startRun(page, 'Relaxed');
  await clickPairs(page, 1);
  await press('г', 'KeyU');
  await expect(tilesOn(page)).toHaveCount(48);
  await press('р', 'KeyH');
  await expect(button(page, 'Hint, 4 left')).toBeVisible();
  await press('ы', 'KeyS');
  await expect(button(page, 'Shuffle, 2 left')).toBeVisible();
});

test('a right click or a long press lights the tiles of one kind', async ({ page }) => {
  await stopClock(page);
  await startRun(page);
  const [apples, banana] = [button(page, /^apple,/), button(page, /^banana,/).first()];
  await apples.first().click({ button: 'right' });
  expect([await opacityOf(apples.last()), await opacityOf(banana)]).toEqual(['1', '0.4']);
  await banana.hover();
  await page.mouse.down();
  await page.clock.runFor(600);
  await page.mouse.up();
  expect([await opacityOf(apples.last()), await opacityOf(banana)]).toEqual(['0.4', '1']);
});

test('holding the press that takes a pair lights nothing', async ({ page }) => {
  await stopClock(page);
  await startRun(page);
  const [first, second] = await findPair(page);
  await tileNamed(page, first).click();
  await tileNamed(page, second).hover();
  await page.mouse.down();
  await page.clock.runFor(600);
  await page.mouse.up();
  await expect(tilesOn(page)).toHaveCount(46);
  expect(new Set(await Promise.all((await tilesOn(page).all()).map(opacityOf)))).toEqual(
    new Set(['1']),
  );
});

test.describe('on an upright phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the hard board is turned, has 40 px tiles, and follows a rotation', async ({ page }) => {
    await startRun(page, 'Hard');
    await expect(tilesOn(page).last()).toHaveAccessibleName(/row 14, column 8$/);
    const { width, height } = await tilesOn(page).last().boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    await expect(tilesOn(page).last()).toBeInViewport({ ratio: 1 });
    for (const name of await findPair(page)) await tileNamed(page, name).tap();
    await expect(tilesOn(page)).toHaveCount(110);
    await expectAccessible(page);

    await page.setViewportSize({ width: 844, height: 390 });
    await expect(button(page, /column 14$/).first()).toBeInViewport({ ratio: 1 });
  });

  test('the lesson covers no aid, and no tile moves when it goes', async ({ page }) => {
    await startRun(page);
    const lesson = page.getByText('Pick two equal tiles');
    await expect(tilesOn(page)).toHaveCount(48);
    const [text, board] = [await lesson.boundingBox(), await boardOn(page).boundingBox()];
    const shuffle = await button(page, 'Shuffle, 3 left').boundingBox();
    expect(text.y).toBeGreaterThanOrEqual(board.y + board.height);
    expect(text.y + text.height).toBeLessThanOrEqual(shuffle.y);
    await page.touchscreen.tap(shuffle.x + shuffle.width / 2, text.y + text.height - 2);

    for (const name of await findPair(page)) await tileNamed(page, name).tap();
    await expect(lesson).toBeHidden();
    await expect(button(page, 'Shuffle, 3 left')).toBeVisible();
    expect(await boardOn(page).boundingBox()).toEqual(board);
  });

  test('a tap on a caption does not reach the aid beneath', async ({ page }) => {
    await stopClock(page);
    await startRun(page);
    await expect(tilesOn(page)).toHaveCount(48);
    for (let press = 0; press < 4; press++) await page.keyboard.press('s');
    await expect(page.getByText('None left on this board.').last()).toBeVisible();
    const { x, y, width, height } = await button(page, 'Hint, 5 left').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.clock.runFor(200);
    await expect(button(page, 'Hint, 5 left')).toBeVisible();
  });

  test('two thumbs that overlap make a pair', async ({ page }) => {
    await startRun(page);
    const touchPoints = [];
    const session = await page.context().newCDPSession(page);
    for (const name of await findPair(page)) {
      const { x, y } = await tileNamed(page, name).boundingBox();
      touchPoints.push({ x: x + 20, y: y + 20, id: touchPoints.length });
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(tilesOn(page)).toHaveCount(46);
    await expect(selected(page)).toHaveCount(0);
  });
});

test.describe('pictures that are not there yet', () => {
  const PANDA_ART = / d='([^']{40})/.exec(animals[0].art)[1];

  test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }));

  test('cost no time while they load', async ({ page }) => {
    const deliver = await holdScript(page, PANDA_ART);
    await stopClock(page);
    await startRun(page, 'Animals');
    await expect(figure(page, 'Seconds')).toHaveText('120');
    await page.clock.runFor(5000);
    deliver();
    await expect(tilesOn(page)).toHaveCount(48);
    await page.clock.runFor(1100);
    await expect(figure(page, 'Seconds')).toHaveText('119');
  });

  test('pause the run if they fail, which goes on once they load', async ({ page, errors }) => {
    errors.allow(/ERR_FAILED/);
    await failScript(page, PANDA_ART);
    await startRun(page, 'Animals');
    await expect(dialog(page, 'Paused')).toBeVisible();
    await expect(page.getByText('This part did not load.')).toBeVisible();
    await page.unrouteAll({ behavior: 'wait' });
    // Older browsers remember a failed import until then.
    await page.reload();
    await button(page, 'Resume').click();
    await expect(tilesOn(page)).toHaveCount(48);
  });
});
