// For a long hunt: MONKEY_SEED=7 MONKEY_STEPS=3000 npx playwright test monkey
import type { Page } from '@playwright/test';
import { createRandom, nextInt, pick, type Random } from '../../src/lib/core/random';
import { replay } from '../../src/lib/core/replay';
import type { Rules } from '../../src/lib/core/rules';
import type { Run } from '../../src/lib/core/run';
import type { RunRecord } from '../../src/lib/records/record';
import { GAMES, rowsOf, SAVED_RUNS, startRun } from '../app';
import { expect, test } from './support/test';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 200);
/** How often the stored runs are checked and the monkey is put back at its game. */
const ROUND = 25;

const SIZES = [
  [320, 568],
  [360, 640],
  [844, 390],
  [768, 1024],
  [1280, 800],
];
const KEYS = [
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', 'Enter', 'Space', 'Tab'],
  ...['Escape', 'Backspace', 'Control+z', 'Shift', 'Home', 'End', ...'pmhuzxcrsad'],
];
const TEXTS = ['小明', '<b>x</b>', '=1+1', '👨‍👩‍👧', '-1', '1e9', ' ', 'x'.repeat(99)];

function somewhere(page: Page, random: Random) {
  const { width, height } = page.viewportSize() ?? { width: 1, height: 1 };
  return [nextInt(random, width), nextInt(random, height)] as const;
}

/** Presses a control that a player could reach: in the top dialog, if one is open. */
async function pressControl(page: Page, random: Random) {
  const centre = await page.evaluate(
    (choice) => {
      const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
      const all = [...scope.querySelectorAll('a, button, label, input, summary, textarea')];
      const controls = all.filter((control) =>
        control.checkVisibility({ visibilityProperty: true }),
      );
      const control = controls[choice % controls.length];
      control?.scrollIntoView({ block: 'nearest' });
      const box = control?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    nextInt(random, 1e6),
  );
  if (centre) await page.mouse.click(centre.x, centre.y);
}

/** A headless tab is never really hidden, so this says that it is, and then that it is back. */
function hideAndShow() {
  for (const hidden of [true, false]) {
    Object.defineProperties(document, {
      hidden: { value: hidden, configurable: true },
      visibilityState: { value: hidden ? 'hidden' : 'visible', configurable: true },
    });
    document.dispatchEvent(new Event('visibilitychange'));
  }
}

const TRICKS: [weight: number, (page: Page, random: Random) => Promise<unknown>][] = [
  [30, (page, random) => page.keyboard.press(pick(random, KEYS))],
  [20, (page, random) => page.touchscreen.tap(...somewhere(page, random))],
  [20, pressControl],
  [6, (page, random) => page.mouse.dblclick(...somewhere(page, random))],
  [
    6,
    async (page, random) => {
      await page.mouse.down();
      await page.mouse.move(...somewhere(page, random), { steps: 3 });
      await page.mouse.up();
    },
  ],
  [4, (page, random) => page.keyboard.insertText(pick(random, TEXTS))],
  [4, (page, random) => page.waitForTimeout(nextInt(random, 800))],
  [
    4,
    (page, random) => {
      const [width, height] = pick(random, SIZES);
      return page.setViewportSize({ width, height });
    },
  ],
  [2, (page) => page.evaluate(hideAndShow)],
  [2, (page) => page.reload()],
  [2, (page) => page.goBack()],
];
const BAG = TRICKS.flatMap(([weight, trick]) => Array<typeof trick>(weight).fill(trick));

/** Replays every stored run in Node, checks each record against its own, and counts the runs. */
async function checkStoredRuns(page: Page) {
  const records = await page.evaluate<RunRecord[]>(rowsOf('records'));
  const runs = [
    ...(await page.evaluate<Run[]>(SAVED_RUNS)),
    ...(await page.evaluate<Run[]>(rowsOf('replays'))),
  ];
  for (const run of runs) {
    const { rules }: { rules: Rules } = await import(
      `../../src/lib/games/${run.game}/rules/index.ts`
    );
    const replayed = replay(rules, run);
    expect(replayed, JSON.stringify(run)).toMatchObject({ ok: true });
    const record = records.find(({ id }) => id === run.id);
    if (record && replayed.ok)
      expect(record).toMatchObject({ ...rules.outcome(replayed.value.state) });
  }
  return runs.length;
}

test.use({ hasTouch: true, viewport: { width: 360, height: 640 }, acceptDownloads: false });

for (const [index, game] of GAMES.entries()) {
  test(`a monkey with seed ${SEED} breaks nothing in ${game.name}`, async ({ page }) => {
    test.setTimeout(180_000 + STEPS * 1000);
    const random = createRandom(SEED * GAMES.length + index);
    // The app's deals are seeded too, so that only timing differs between two runs of this test.
    await page.addInitScript((seed) => {
      crypto.getRandomValues = (array) => {
        const calls = Number(sessionStorage.monkey ?? 0) + 1;
        sessionStorage.monkey = calls;
        (array as Uint32Array).forEach(
          (_, i, words) => (words[i] = Math.imul(seed + calls * 16 + i, 0x9e3779b9)),
        );
        return array;
      };
    }, SEED * 1e6);
    page.on('filechooser', () => {});
    await page.goto('./');
    await startRun(page, game);

    let checked = 0;
    for (let step = 1; step <= STEPS; step++) {
      await pick(random, BAG)(page, random);
      if (step % ROUND !== 0 && page.url() !== 'about:blank') continue;
      const route = pick(random, ['', 'play/', 'play/']);
      if (!page.url().includes(`/${game.id}/`)) await page.goto(`${game.id}/${route}`);
      checked += await checkStoredRuns(page);
    }
    expect(checked).toBeGreaterThan(0);
  });
}
