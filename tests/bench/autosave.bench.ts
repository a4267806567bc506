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

const SAVES = 60;

const blocks = (await sampleGames()).find(({ rules }) => rules.id === 'blocks');
const { run: sample } = playSample(blocks, 'marathon-easy', { patience: 200 });

// A profile on disk: a private one would hold its database in memory.
const folder = mkdtempSync(join(tmpdir(), 'recess-bench-'));
const browser = await chromium.launchPersistentContext(folder, launchOptions());
const site = await new Site().start();
const page = await browser.newPage();

/** Of the last minute's saves. The page's clock is coarse, so the short times are averaged. */
async function measure(minutes: number) {
  const { saves, moves, loading } = await page.evaluate(
    ([sample, minutes]) => window.playAndSave(sample, minutes),
    [sample, minutes],
  );
  const last = saves.slice(-SAVES);
  return {
    minutes,
    moves,
    'script, mean ms': round(last.reduce((sum, { script }) => sum + script, 0) / SAVES, 2),
    'until stored, median ms': round(median(last.map(({ stored }) => stored))),
    'reading it back, ms': round(loading, 0),
  };
}

try {
  await page.goto(site.url('licences.txt'));
  await page.evaluate(await bundle('tests/bench/support/autosave-page.ts'));
  await measure(10); // Warms the compiler up.
  console.table([await measure(1), await measure(120)]);
} finally {
  await browser.close();
  await site.stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
