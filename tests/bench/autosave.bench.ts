// What one autosave costs early and late in a run of Blocks. The two should be alike.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { playSample, sampleGames } from '../../tools/records/sample-runs';
import { bundle } from '../bundle';
import { launchOptions } from '../chromium';
import { Site } from '../site';
import { median, round } from './support/figures';

const MINUTES = [1, 120];

const blocks = (await sampleGames()).find(({ rules }) => rules.id === 'blocks');
const { run: sample } = playSample(blocks, 'marathon-easy', { patience: 200 });

// A profile on disk: a private one would hold its database in memory.
const folder = mkdtempSync(join(tmpdir(), 'recess-bench-'));
const browser = await chromium.launchPersistentContext(folder, launchOptions());
const site = await new Site().start();
const page = await browser.newPage();

try {
  await page.goto(site.url('licences.txt'));
  await page.evaluate(await bundle('tests/bench/support/autosave-page.ts'));
  const runs = await page.evaluate((given) => window.timeSaves(...given), [sample, MINUTES]);
  console.table(
    runs.map(({ minutes, moves, saves, loading }) => ({
      minutes,
      moves,
      'script, median ms': round(median(saves.map(({ script }) => script))),
      'until stored, median ms': round(median(saves.map(({ stored }) => stored))),
      'reading it back, ms': round(loading, 0),
    })),
  );
} finally {
  await browser.close();
  await site.stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
