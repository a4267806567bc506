import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const OFF_PATH = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const HOW_TO_INSTALL = `The browser tests need Chromium, and none was found or could be downloaded. Do one of these:
  sudo apt-get install chromium       (Debian)
  npx playwright install chromium     (any system that can reach Playwright's downloads)
  export CHROMIUM_PATH=/path/to/chrome  (a Chrome or Chromium that you already have)`;

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function download(): string {
  console.log('No Chromium on PATH: asking Playwright to download one.');
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  spawnSync(process.execPath, [playwright, 'install', '--no-shell', 'chromium'], {
    stdio: 'inherit',
  });
  if (!existsSync(chromium.executablePath())) throw new Error(HOW_TO_INSTALL);
  return chromium.executablePath();
}

function findChromium(): string {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting)) {
    throw new Error(`CHROMIUM_PATH is set to ${setting}, but there is no such file.`);
  }
  const elsewhere = [...OFF_PATH, chromium.executablePath()];
  return setting || (findOnPath(...NAMES) ?? elsewhere.find(existsSync) ?? download());
}

/**
 * How every test and benchmark launches Chromium: the one at hand, kept off the network. The `light`
 * one is its headless shell, where that is installed. It builds no window for each test, which saves
 * about a second of CPU each, but it cannot install an app.
 */
export function launchOptions({ light = false } = {}) {
  const shell = light && !process.env.CHROMIUM_PATH && findOnPath('chromium-headless-shell');
  return {
    executablePath: shell || findChromium(),
    args: ['--disable-background-networking', '--disable-component-update'],
  };
}
