// For a long hunt: MONKEY_SEED=7 MONKEY_STEPS=3000 npx playwright test monkey
import type { Page } from '@playwright/test';
import { createRandom, nextInt, pick, shuffle, type Random } from '../../src/lib/core/random';
import { replay } from '../../src/lib/core/replay';
import type { Rules } from '../../src/lib/core/rules';
import type { Run } from '../../src/lib/core/run';
import { samples as blocks } from '../../src/lib/games/blocks/testing/samples';
import { samples as gomoku } from '../../src/lib/games/gomoku/testing/samples';
import { JOURNEY } from '../../src/lib/games/link/levels';
import { starsKey } from '../../src/lib/games/link/levels/progress';
import { samples as link } from '../../src/lib/games/link/testing/samples';
import { samples as snake } from '../../src/lib/games/snake/testing/samples';
import type { RunRecord } from '../../src/lib/records/record';
import { GAMES, rowsOf, SAVED_RUNS, startRun, type Game } from '../app';
import { expect, test } from './support/test';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 96);
/** How often the stored runs are checked and the monkey is put back in one of its game's modes. */
const ROUND = 16;
const COUNTDOWN_MS = 1500;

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

/** The options of a run to begin, or the path of a screen. */
type Start = object | string;

/** The rounds after the first take these in a seeded order. The default steps reach them all. */
const STARTS: Record<Game['id'], Start[]> = {
  link: [
    link.options.mixed,
    link.options.duel,
    link.options.friend,
    link.options.timed,
    'journey/',
  ],
  gomoku: [gomoku.options.swap2, gomoku.options.blitz, 'puzzle/', 'rush/', 'review/'],
  blocks: [
    blocks.options.versus,
    blocks.options.friend,
    blocks.options.dig,
    blocks.options.zen,
    'editor/',
  ],
  snake: [snake.options.twists, snake.options.duel, snake.options.gates, 'editor/', 'play/'],
};

/** The journey goes on from the first level not yet won, and its last has the most special tiles. */
const JOURNEY_WON = JOURNEY.slice(0, -1).map(({ id }) => ({
  game: 'link',
  key: starsKey(id),
  value: 1,
}));

/**
 * Runs before the app does. It makes the options that were asked for the last ones played, and drops
 * the runs under way, so that the play page begins with them. The set-up page would be no sure way
 * there, as the monkey may have changed its language or anything on it.
 */
function plantOptions(progress: object[]) {
  if (!location.protocol.startsWith('http') || !sessionStorage.monkeySetting) return;
  const row = {
    ...JSON.parse(sessionStorage.monkeySetting),
    revision: `${performance.timeOrigin}`,
  };
  delete sessionStorage.monkeySetting;
  const opening = indexedDB.open('recess');
  opening.onsuccess = () => {
    const tx = opening.result.transaction(
      ['settings', 'progress', 'saved', 'savedLogs'],
      'readwrite',
    );
    for (const star of progress) tx.objectStore('progress').put(star);
    tx.objectStore('settings').delete(IDBKeyRange.bound([row.key], [row.key, []]));
    tx.objectStore('settings').add(row);
    for (const store of ['saved', 'savedLogs']) tx.objectStore(store).clear();
    opening.result.close();
  };
}

async function putAt(page: Page, game: Game, start: Start) {
  if (typeof start === 'object') {
    const setting = JSON.stringify({ key: `${game.id}.options`, value: start });
    await page.evaluate((setting) => (sessionStorage.monkeySetting = setting), setting);
  }
  // A new address each time, as the play page begins no run when it is only loaded again.
  await page.goto(`${game.id}/${typeof start === 'object' ? `play/?${Date.now()}` : start}`);
  await page.locator(':is(main, dialog) :is(a, button)').first().waitFor({ state: 'attached' });
  // Or the round would be over before the countdown is.
  if (game.pace === 'realtime' && typeof start === 'object')
    await page.waitForTimeout(COUNTDOWN_MS);
  if (start !== 'review/') return;
  // The analysis board needs a game.
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'h8 g8 i8 a1 j8 a3 k8 a5 o15 l8');
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
}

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

const OVERTAKEN =
  /context was destroyed|another navigation|ERR_ABORTED|Not attached to an active|denied in this context|Access is denied/;

/**
 * A press may begin to load another document, such as the one behind the app's Back, at any time
 * after it. A step that this overtakes is taken again, and each begins inside the app.
 */
async function inApp<Result>(page: Page, home: string, step: () => Promise<Result>) {
  for (let attempt = 1; ; attempt++) {
    try {
      if (new URL(page.url()).origin !== new URL(home).origin) await page.goto(home);
      return await step();
    } catch (error) {
      if (attempt === 4 || !OVERTAKEN.test(String(error))) throw error;
      await page.waitForTimeout(250 * attempt);
    }
  }
}

test.use({ hasTouch: true, viewport: { width: 360, height: 640 }, acceptDownloads: false });

for (const [index, game] of GAMES.entries()) {
  test(`a monkey with seed ${SEED} breaks nothing in ${game.name}`, async ({ page, baseURL }) => {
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
    await page.addInitScript(plantOptions, JOURNEY_WON);
    page.on('filechooser', () => {});
    await page.goto('./');
    await startRun(page, game);

    const starts = shuffle(random, [...STARTS[game.id]]);
    const home = `${baseURL}${game.id}/play/`;
    let checked = 0;
    for (let step = 1; step <= STEPS; step++) {
      const trick = pick(random, BAG);
      await inApp(page, home, () => trick(page, random));
      if (step % ROUND !== 0) continue;
      checked += await inApp(page, home, () => checkStoredRuns(page));
      const start = starts[(step / ROUND) % starts.length];
      if (step < STEPS) await inApp(page, home, () => putAt(page, game, start));
    }
    expect(checked).toBeGreaterThan(0);
  });
}
