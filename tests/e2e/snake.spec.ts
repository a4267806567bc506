import type { Page } from '@playwright/test';
import { fitCamera } from '../../src/lib/games/snake/board/camera';
import { soloRules as rules } from '../../src/lib/games/snake/rules';
import { DX, DY, type Direction } from '../../src/lib/games/snake/rules/board';
import { STANDARD_FIELD } from '../../src/lib/games/snake/rules/options';
import { button, dialog, figure } from '../app';
import {
  board,
  finger,
  openSetUp,
  Pilot,
  savedRun,
  startAsSetUp,
  startRun,
  stopClock,
} from './snake-player';
import { expectAccessible } from './support/axe';
import { setUp } from './support/setup';
import { expect, test } from './support/test';

/** The directions on the board that the run has logged. Pausing saves it. */
async function loggedTurns(page: Page) {
  await page.getByRole('button', { name: 'Pause' }).click();
  const { log } = await savedRun(page);
  return log.steps.filter((_, index) => index % 2 === 1).map((index) => log.actions[index]);
}

test.describe('by keyboard', () => {
  test.use({ viewport: { width: 720, height: 540 } });

  test('a run waits for the first key, scores, dies on a wall and is recorded by name', async ({
    page,
  }) => {
    await startRun(page, 'Hard');
    await page.clock.fastForward(60_000);
    await page.clock.runFor(500);
    await expect(page.getByText('Press an arrow to start')).toBeVisible();

    await (await Pilot.board(page)).play(2);
    await expect(figure(page, 'Score')).toHaveText('160');
    await expect(figure(page, 'Length')).toHaveText('6');
    await page.clock.runFor(3500);
    const result = dialog(page, 'Ran into a wall');
    await result.getByRole('textbox').fill('Mei');
    const score = await figure(page, 'Score').innerText();
    await page.clock.resume();
    await expectAccessible(page);

    await result.getByRole('button', { name: 'See the board' }).click();
    await page.keyboard.press('p');
    await button(result, 'More').click();
    await expect(page.getByRole('textbox')).toHaveValue('Mei');
    await page.goto('snake/');
    await expect(page.getByRole('listitem').filter({ hasText: 'Mei' })).toBeVisible();
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(page.getByText(`Best ${score}`)).toBeVisible();
  });

  test('a run resumes after a reload, and a turn made in the countdown counts', async ({
    page,
  }) => {
    await startRun(page, 'Easy');
    await page.keyboard.press('KeyW');
    await page.clock.runFor(300);
    expect(await loggedTurns(page)).toEqual([0]);

    await page.clock.resume();
    await page.reload();
    await page.getByRole('button', { name: 'Resume' }).waitFor();
    await stopClock(page);
    await page.getByRole('button', { name: 'Resume' }).click();
    await expect(page.getByRole('timer')).toHaveText('3');
    await page.keyboard.press('KeyA');
    await page.clock.runFor(1700);
    expect(await loggedTurns(page)).toEqual([0, 3]);
  });

  test('escaping a maze offers the next, and the map shows its stars', async ({ page }) => {
    await startRun(page, 'Mazes', 'Hard');
    const pilot = await Pilot.board(page);
    await pilot.play(4);
    await expect(page.getByText('The exit is open!')).toBeVisible();
    await pilot.play();
    await page.clock.runFor(1200);
    await dialog(page, 'You got out!').waitFor();

    await page.clock.resume();
    await page.getByRole('button', { name: 'Next: Lily Pond' }).click();
    await expect(figure(page, 'Apples')).toHaveText('0/5');
    await expectAccessible(page);
    await page.goto('snake/');
    await expect(page.getByRole('radio', { name: /^Garden [23] stars/ })).toBeVisible();
    await expect(page.getByRole('radio', { name: 'Lily Pond' })).toBeChecked();
    await expectAccessible(page);

    await button(page, 'Skins and fruit New').click();
    await expect(page.getByRole('radio', { name: 'Bee, unlocked by 9 stars' })).toBeDisabled();
    await page.getByRole('radio', { name: 'Candy' }).check();
    await expectAccessible(page);
    await button(page, 'Close').click();
    await expect(button(page, 'Skins and fruit')).toBeVisible();
  });

  test('twists are picked by picture, boost doubles an apple, and the mix has its own table', async ({
    page,
  }) => {
    await openSetUp(page);
    await setUp(page, 'Twists');
    await page.getByRole('checkbox', { name: 'Rivals' }).uncheck();
    for (const name of ['Boost', 'Wrap']) await page.getByRole('checkbox', { name }).check();
    await expectAccessible(page);
    await startAsSetUp(page);
    await expect(page.getByText('Twists · Normal · Wrap + Boost')).toBeVisible();

    const pilot = await Pilot.board(page);
    await page.keyboard.down('Space');
    await expect(button(page, 'Hold Space to boost')).toHaveAttribute('aria-pressed', 'true');
    rules.act(pilot.state, 'boost');
    await pilot.play(1);
    await expect(figure(page, 'Score')).toHaveText('100');
    await page.keyboard.up('Space');
    await expect(button(page, 'Hold Space to boost')).toHaveAttribute('aria-pressed', 'false');

    await page.clock.resume();
    await page.goto('snake/');
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  });

  test('WASD against arrows, first to three, is tallied by name', async ({ page }) => {
    await openSetUp(page);
    await setUp(page, '2 players', 'Hard');
    await page.getByRole('textbox', { name: 'W A S D' }).fill('Mei');
    await page.getByRole('textbox', { name: 'Arrow keys' }).fill('Bo');
    await startAsSetUp(page);
    // Bo turns into the near wall, and Mei towards the far one.
    const result = dialog(page, 'Mei wins 3–0');
    let explained = false;
    while (!(await result.isVisible())) {
      for (const key of ['ArrowUp', 'KeyW']) await page.keyboard.press(key);
      await page.clock.runFor(700);
      explained ||= await page.getByText('Bo ran into a wall').isVisible();
    }
    expect(explained).toBe(true);
    await page.clock.resume();
    await expectAccessible(page);
    await page.goto('snake/');
    await expect(page.getByRole('row', { name: /^Mei/ })).toBeVisible();
  });

  test('a mouse goes from world to world by the map’s arrows', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('snake/');
    await setUp(page, 'Mazes');
    await page.getByRole('group', { name: 'Meadow' }).scrollIntoViewIfNeeded();
    await expect(button(page, 'Previous world')).toBeHidden();
    await button(page, 'Next world').click();
    await expect(page.getByRole('radio', { name: 'Golden Key' })).toBeInViewport();
    await expect(page.getByRole('radio', { name: 'Garden' })).not.toBeInViewport();
    await button(page, 'Previous world').click();
    await expect(page.getByRole('radio', { name: 'Garden' })).toBeInViewport();
  });

  test('Custom’s sliders make the run, and are remembered', async ({ page }) => {
    await page.goto('snake/');
    await page.getByRole('radio', { name: 'Custom' }).check();
    await page.getByRole('slider', { name: 'Speed' }).fill('10');
    await page.getByRole('slider', { name: 'Width' }).fill('8');
    await page.getByRole('button', { name: 'Start' }).click();
    await expect
      .poll(() => savedRun(page))
      .toMatchObject({ options: { speed: 10, width: 8, height: 15 } });
    await page.goto('snake/');
    await expect(page.getByRole('slider', { name: 'Width' })).toHaveValue('8');
  });

  test('a gamepad steers', async ({ page }) => {
    await startRun(page);
    await page.evaluate(() => {
      navigator.getGamepads = () => [{ buttons: [], axes: [0, 1] } as unknown as Gamepad];
      dispatchEvent(new Event('gamepadconnected'));
    });
    await page.clock.runFor(100);
    expect(await loggedTurns(page)).toEqual([2]);
  });

  test('WASD steers on a Cyrillic layout', async ({ page }) => {
    await startRun(page);
    for (const [key, code] of [
      ['ц', 'KeyW'],
      ['ф', 'KeyA'],
      ['ы', 'KeyS'],
    ]) {
      await page.locator('body').dispatchEvent('keydown', { key, code });
    }
    expect(await loggedTurns(page)).toEqual([0, 3, 2]);
  });

  test('the chosen background is painted, and remembered', async ({ page }) => {
    await page.goto('snake/');
    await button(page, 'Options').click();
    await page.getByRole('radio', { name: 'Sand' }).check();
    await page.getByLabel('Any colour').and(page.locator('input')).fill('#3366cc');
    await button(page, 'Close').click();
    await page.getByRole('button', { name: 'Start' }).click();
    await board(page).waitFor();
    await page.reload();
    await page.getByRole('button', { name: 'Resume' }).click();
    const middleRow = await page
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas
          .getContext('2d')
          ?.getImageData(0, canvas.height / 2, canvas.width, 1) ?? { data: [] };
        return [...data].join();
      });
    expect(middleRow).toContain('51,102,204,255');
  });
});

test.describe('on an upright phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('one finger that never lifts escapes a maze', async ({ page }) => {
    await startRun(page, 'Mazes', 'Hard');
    await expect(page.getByText('Swipe to start')).toBeVisible();
    const thumb = await finger(page, 180, 320);
    const press = (direction: Direction) => thumb.move(20 * DX[direction], 20 * DY[direction]);
    await (await Pilot.board(page, { press })).play();
    await thumb.lift();
    await page.clock.runFor(1200);
    await expect(dialog(page, 'You got out!')).toBeVisible();
  });

  test('a peaceful snake waits at the wall, and goes on when it is turned', async ({ page }) => {
    await startRun(page, 'Peaceful');
    await page.keyboard.press('ArrowUp');
    await page.clock.runFor(8000);
    await expect(figure(page, 'Time')).toHaveText(/^0:0[78]$/);
    await page.keyboard.press('ArrowLeft');
    expect(await loggedTurns(page)).toEqual([1, 0]);
  });

  test('a tap on an arrowhead sets the snake off, and one elsewhere does not', async ({ page }) => {
    await startRun(page, 'Peaceful');
    const { width, height } = (await board(page).boundingBox()) ?? { width: 0, height: 0 };
    const { left, top, cell } = fitCamera(STANDARD_FIELD, { width, height }, true);
    // On the screen, the head is in the eighth column and the sixteenth row.
    for (const [column, row] of [
      [7.5, 3],
      [6.2, 15.5],
    ])
      await board(page).tap({ position: { x: left + column * cell, y: top + row * cell } });
    expect(await loggedTurns(page)).toEqual([0]);
  });

  test('in a duel, a swipe steers the snake of the half where it began', async ({ page }) => {
    await startRun(page, '2 players');
    // On a slow machine, the first round may be under way by now.
    while (!(await page.getByRole('timer').isVisible())) await page.clock.runFor(300);
    for (const [y, dx] of [
      [520, 40],
      [160, -40],
    ]) {
      const thumb = await finger(page, 180, y);
      await thumb.move(dx, 0);
      await thumb.lift();
    }
    expect(await loggedTurns(page)).toEqual([
      { player: 0, action: 2 },
      { player: 1, action: 0 },
    ]);
  });

  test('the board lies beside the result as it did in play', async ({ page }) => {
    await startRun(page);
    await page.keyboard.press('ArrowUp');
    await page.clock.runFor(5000);
    const ground = dialog(page, 'Ran into a wall').locator('canvas').first();
    const [across, down] = await ground.evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const painted = (...line: [number, number, number, number]) =>
        canvas
          .getContext('2d')
          .getImageData(...line)
          .data.filter(Boolean).length;
      return [painted(0, height / 2, width, 1), painted(width / 2, 0, 1, height)];
    });
    expect(down / across).toBeGreaterThan(1.2);
  });

  test('the pad means the directions on the screen, and nothing scrolls', async ({ page }) => {
    await startRun(page, 'Daily');
    await page.getByRole('button', { name: 'On-screen pad' }).tap();
    for (const name of ['Up', 'Right', 'Down'])
      await page.getByRole('button', { name, exact: true }).tap();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
    await expect(page.getByRole('button', { name: 'On-screen pad' })).toBeHidden();
    expect(await loggedTurns(page)).toEqual([1, 2, 3]);
  });
});
