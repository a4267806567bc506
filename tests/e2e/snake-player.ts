import { expect, type Page } from '@playwright/test';
import type { Run } from '../../src/lib/core/run';
import { soloRules as rules, type SnakeTypes } from '../../src/lib/games/snake/rules';
import { turned, type Direction } from '../../src/lib/games/snake/rules/board';
import { findRoute, stepTowards } from '../../src/lib/games/snake/bot';
import { stepTicks } from '../../src/lib/games/snake/rules/move';
import type { State } from '../../src/lib/games/snake/rules/state';
import { button, SAVED_RUNS } from '../app';
import { setUp } from './support/setup';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

export const board = (page: Page) => page.getByRole('img', { name: 'Snake board' });

/** From here on, the page's time passes only when the test says so. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
}

export async function openSetUp(page: Page) {
  await page.clock.install();
  // The same apples every time. The count outlives a reload, so that no two runs share an id.
  await page.addInitScript(
    'sessionStorage.n ??= 0; crypto.getRandomValues = (words) => words.map(() => ++sessionStorage.n);',
  );
  await page.goto('snake/');
}

export async function startAsSetUp(page: Page) {
  await button(page, 'Start').click();
  await board(page).waitFor();
  await stopClock(page);
}

export async function startRun(page: Page, ...choices: string[]) {
  await openSetUp(page);
  await setUp(page, ...choices);
  await startAsSetUp(page);
}

/** The saved run, as a reload would find it. */
export async function savedRun(page: Page) {
  const runs = await page.evaluate<Run<SnakeTypes>[]>(SAVED_RUNS);
  return runs.filter(({ game }) => game === 'snake')[0];
}

type Press = (onScreen: Direction) => Promise<unknown>;

/** Plays a run that has not begun, keeping its own copy of the game in place of eyes. */
export class Pilot {
  private constructor(
    readonly page: Page,
    readonly state: State,
    readonly press: Press,
    readonly sideways: boolean,
  ) {}

  static async board(
    page: Page,
    { press, sideways = false }: { press?: Press; sideways?: boolean } = {},
  ) {
    await expect.poll(() => savedRun(page)).toBeTruthy();
    const { options, seed } = await savedRun(page);
    const byKey: Press = (direction) => page.keyboard.press(ARROWS[direction]);
    return new Pilot(page, rules.start(options, seed), press ?? byKey, sideways);
  }

  async step(direction: Direction) {
    const {
      started,
      snakes: [snake],
    } = this.state;
    if (!started || direction !== snake.heading)
      await this.press(turned(direction, this.sideways ? -1 : 0));
    // Every key falls midway between two steps, whose paces may differ.
    const last = started ? stepTicks(this.state) : 0;
    stepTowards(this.state, direction);
    await this.page.clock.runFor((((last + stepTicks(this.state)) / 2) * 1000) / 60);
  }

  /** Plays until this many apples are eaten, or the run ends. */
  async play(apples = Infinity) {
    while (!this.state.ending && this.state.snakes[0].eaten < apples)
      await this.step(findRoute(this.state)[0]);
  }
}

/** One finger that goes down once, and is then moved without ever lifting. */
export async function finger(page: Page, x: number, y: number) {
  const session = await page.context().newCDPSession(page);
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd') =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: type === 'touchEnd' ? [] : [{ x, y }],
    });
  await send('touchStart');
  return {
    async move(dx: number, dy: number) {
      x += dx;
      y += dy;
      // Chromium hands a move to the page at its next frame, which the test's clock must not outrun.
      const heard = await page.evaluateHandle(() => ({
        move: new Promise((done) => addEventListener('pointermove', () => done(0), { once: true })),
      }));
      await send('touchMove');
      await heard.evaluate(({ move }) => move);
    },
    lift: () => send('touchEnd'),
  };
}
