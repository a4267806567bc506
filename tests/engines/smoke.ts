// Smoke tests in each browser engine, or in those named: `npm run test:engines -- webkit`.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Run } from '../../src/lib/core/run';
import { pointName } from '../../src/lib/games/gomoku/rules/notation';
import { COLLECTION, readPuzzles } from '../../tools/gomoku/puzzles/files';
import { GAMES, rowsOf, SAVED_RUNS, type Game } from '../app';
import { bundle } from '../bundle';
import { goldens } from '../released';
import { Site } from '../site';
import { until, type Engine, type Key } from './engine';
import { launchChromium, launchFirefox } from './puppeteer';
import { launchWebKit } from './webkit';

const ENGINES = { chromium: launchChromium, firefox: launchFirefox, webkit: launchWebKit };
const SCREENSHOTS = 'test-results/engines';

const golden = GAMES.flatMap(({ id }) => goldens(id));

/** Clicks the last control of this name, which is the one in the top dialog. */
async function click(engine: Engine, name: string) {
  const centre = `(() => {
    const control = [...document.querySelectorAll('a, button, label, [role=gridcell]')].findLast(
      (one) => !one.disabled && (one.getAttribute('aria-label') ?? one.textContent.trim()) === ${JSON.stringify(name)});
    if (!control || control.closest('dialog, section')?.getAnimations().length) return null;
    control.scrollIntoView({ block: 'nearest' });
    const box = control.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  })()`;
  const [x, y] = (await until(`"${name}"`, () => engine.evaluate(centre))) as number[];
  await engine.click(x, y);
}

function shown(engine: Engine, text: string) {
  return until(`"${text}"`, () =>
    engine.evaluate(`document.body.innerText.includes(${JSON.stringify(text)})`),
  );
}

/** Opens a page, which from then on lists its uncaught errors in `errors`. */
async function open(engine: Engine, url: string) {
  await engine.goto(url);
  await until('the page', () =>
    engine.evaluate(`!!document.querySelector('h1')?.textContent.trim()`),
  );
  await engine.evaluate(`void (window.errors = [], ['error', 'unhandledrejection'].forEach((type) =>
    addEventListener(type, (event) => errors.push(String(event.reason ?? event.message)))))`);
}

/** A mode other than the game's first, and an action that only the player's input logs in it. */
interface Mode {
  name: string;
  value: string;
  briefed?: boolean;
  move: RegExp;
}

const MODES: Partial<Record<Game['id'], Mode>> = {
  link: { name: 'Versus', value: 'duel', briefed: true, move: /"player":0.{0,20}"match"/ },
  blocks: { name: 'Versus', value: 'versus', move: /"player":0.{0,20}"drop"/ },
  snake: { name: 'Twists', value: 'twists', move: /[0-3]/ },
};

async function playAndRecord(
  engine: Engine,
  site: Site,
  game: Game,
  screenshot: string,
  mode?: Mode,
) {
  await open(engine, site.url());
  await click(engine, game.name);
  if (mode) await click(engine, mode.name);
  await click(engine, 'Start');
  if (mode?.briefed) await click(engine, 'Begin');

  const saved = async () =>
    ((await engine.evaluate(SAVED_RUNS)) as Run[]).find((run) => run.game === game.id);
  await until('a move in the saved run', async () => {
    await MOVES[game.id](engine);
    const log = (await saved())?.log;
    return log?.steps.length && (!mode || mode.move.test(JSON.stringify(log.actions)));
  });
  writeFileSync(screenshot, await engine.screenshot());

  // A snake may have met a wall by now, which is as good an end.
  await engine.press('Escape');
  await until('a dialog', () => engine.evaluate(`!!document.querySelector('dialog')`));
  if (await saved()) {
    await click(engine, 'Give up');
    await shown(engine, 'Give up this run?');
    await click(engine, 'Give up');
  }
  await shown(engine, 'Play again');
  await until('the record', async () => !(await saved()));
  assert.deepEqual(await engine.evaluate('errors'), []);

  await engine.goto(site.url(`history/?game=${game.id}`));
  await until('the record after a reload', () =>
    engine.evaluate(`!!document.querySelector('tbody tr')`),
  );
  if (!mode) return;
  const replays = (await engine.evaluate(rowsOf('replays'))) as Run[];
  const played = replays.filter((run) => run.game === game.id).map(({ options }) => options);
  assert.match(JSON.stringify(played), new RegExp(`"mode":"${mode.value}"`));
}

/** Plays the solver's moves of a puzzle's line, and waits for each reply. */
async function solvePuzzle(engine: Engine, site: Site, screenshot: string) {
  const puzzle = readPuzzles(COLLECTION).find(({ kind }) => kind === 'threats');
  assert(puzzle);
  await open(engine, site.url(`gomoku/puzzle/?id=${puzzle.id}`));
  for (const [index, move] of puzzle.moves.entries()) {
    const point = pointName(puzzle.size, move);
    const last = `[aria-label^="${point},"][aria-label$="last move"]`;
    if (index % 2 === 0) await click(engine, point);
    else
      await until(`the reply ${point}`, () =>
        engine.evaluate(`!!document.querySelector('${last}')`),
      );
  }
  await shown(engine, 'Solved');
  writeFileSync(screenshot, await engine.screenshot());
  assert.deepEqual(await engine.evaluate('errors'), []);
}

/** The checked entries wait in blobs that must outlive the worker that made them. */
async function importBackup(engine: Engine, site: Site) {
  const backup = readFileSync('tests/fixtures/v1/backup.json', 'utf8');
  const count = async () => ((await engine.evaluate(rowsOf('records'))) as unknown[]).length;
  await open(engine, site.url('settings/'));
  const before = await count();
  await engine.evaluate(`(() => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([${JSON.stringify(backup)}], 'backup.json'));
    const input = document.querySelector('#data input[type=file]');
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  })()`);
  await click(engine, 'Import');
  await shown(engine, 'Import finished');
  assert.equal((await count()) - before, JSON.parse(backup).records.length);
}

const keys =
  (...pressed: Key[]) =>
  async (engine: Engine) => {
    for (const key of pressed) await engine.press(key);
  };

/** Clicks every tile of one picture, chosen by chance, so some tries find no path between them. */
async function clickEqualTiles(engine: Engine) {
  const tiles = async () =>
    (await engine.evaluate(
      `[...document.querySelectorAll('button[aria-label*=", row "]:enabled')].map((tile) => tile.getAttribute('aria-label'))`,
    )) as string[];
  const names = await tiles();
  const picture = names[Math.floor(Math.random() * names.length)].split(',')[0];
  for (const name of names.filter((one) => one.startsWith(`${picture},`))) {
    // The board may have changed since it was read.
    if ((await tiles()).includes(name)) await click(engine, name);
  }
}

const MOVES: Record<Game['id'], (engine: Engine) => Promise<void>> = {
  link: clickEqualTiles,
  gomoku: keys('ArrowLeft', 'Enter'),
  blocks: keys('ArrowLeft', ' '),
  snake: keys('ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'),
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(ENGINES, name));
assert(!unknown, `There is no engine "${unknown}". There are: ${Object.keys(ENGINES).join(', ')}.`);

const replayer = await bundle('tests/engines/replayer.ts');
mkdirSync(SCREENSHOTS, { recursive: true });
let firstResults: unknown;

async function check(name: string, test: () => Promise<unknown>) {
  try {
    await test();
    console.log(`  ok    ${name}`);
  } catch (error) {
    console.error(`  FAIL  ${name}\n`, error);
    process.exitCode = 1;
  }
}

for (const [name, launch] of Object.entries(ENGINES)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const engine = await launch();
  const site = await new Site().start();
  console.log(engine.version);
  for (const game of GAMES) {
    await check(`${game.name} starts, takes input, and its record survives a reload`, () =>
      playAndRecord(engine, site, game, `${SCREENSHOTS}/${name}-${game.id}.png`),
    );
    const mode = MODES[game.id];
    if (!mode) continue;
    await check(`so does ${mode.name}, in ${game.name}`, () =>
      playAndRecord(
        engine,
        site,
        game,
        `${SCREENSHOTS}/${name}-${game.id}-${mode.value}.png`,
        mode,
      ),
    );
  }
  await check('a Gomoku puzzle is solved', () =>
    solvePuzzle(engine, site, `${SCREENSHOTS}/${name}-gomoku-puzzle.png`),
  );
  await check('a backup of the first release is imported', () => importBackup(engine, site));
  await check(
    `${golden.length} golden replays end as recorded, and alike in every engine`,
    async () => {
      const runs = JSON.stringify(golden.map(({ run }) => run));
      const results = JSON.parse(
        `${await engine.evaluate(`(() => { ${replayer}; return replayAll(${runs}); })()`)}`,
      );
      for (const [index, { name, outcome }] of golden.entries())
        assert.deepEqual(results[index].outcome, outcome, name);
      assert.deepEqual(results, (firstResults ??= results));
    },
  );
  await check('the app opens with the server stopped', async () => {
    await until('the offline copy', () => engine.evaluate('!!navigator.serviceWorker.controller'));
    await site.stop();
    await engine.goto(site.url('settings/'));
    await shown(engine, 'Ready to play offline');
  });
  await site.stop();
  await engine.close();
}
