// Smoke tests in each browser engine, or in those named: `npm run test:engines -- webkit`.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Run } from '../../src/lib/core/run';
import { GAMES, SAVED_RUNS, type Game } from '../app';
import { bundle } from '../bundle';
import { goldens } from '../released';
import { Site } from '../site';
import { until, type Engine, type Key } from './engine';
import { launchChromium, launchFirefox } from './puppeteer';
import { launchWebKit } from './webkit';

const ENGINES = { chromium: launchChromium, firefox: launchFirefox, webkit: launchWebKit };
const SCREENSHOTS = 'test-results/engines';

const golden = GAMES.flatMap(({ id }) => goldens(id));

/** Clicks the last button or link of this name, which is the one in the top dialog. */
async function click(engine: Engine, name: string) {
  const centre = `(() => {
    const control = [...document.querySelectorAll('a, button')].findLast(
      (one) => (one.getAttribute('aria-label') ?? one.textContent.trim()) === ${JSON.stringify(name)});
    if (!control || control.closest('dialog')?.getAnimations().length) return null;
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

async function playAndRecord(engine: Engine, site: Site, game: Game, screenshot: string) {
  await engine.goto(site.url());
  await until('the home page', () => engine.evaluate(`!!document.querySelector('h1')`));
  await engine.evaluate(`void (window.errors = [], ['error', 'unhandledrejection'].forEach((type) =>
    addEventListener(type, (event) => errors.push(String(event.reason ?? event.message)))))`);
  await click(engine, game.name);
  await click(engine, 'Start');

  const saved = async () =>
    ((await engine.evaluate(SAVED_RUNS)) as Run[]).find((run) => run.game === game.id);
  await until('a move in the saved run', async () => {
    await MOVES[game.id](engine);
    return (await saved())?.log.steps.length;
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
}

const keys =
  (...pressed: Key[]) =>
  async (engine: Engine) => {
    for (const key of pressed) await engine.press(key);
  };

/** Clicks every tile of one picture, chosen by chance, so some tries find no path between them. */
async function clickEqualTiles(engine: Engine) {
  const names = (await engine.evaluate(
    `[...document.querySelectorAll('button[aria-label*=", row "]')].map((tile) => tile.getAttribute('aria-label'))`,
  )) as string[];
  const picture = names[Math.floor(Math.random() * names.length)].split(',')[0];
  for (const name of names.filter((one) => one.startsWith(`${picture},`)))
    await click(engine, name);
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
  }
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
