import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import { findOnPath, launchOptions } from '../chromium';
import type { Engine } from './engine';

async function launch(options: LaunchOptions): Promise<Engine> {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport: { width: 1024, height: 768 },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export function launchChromium() {
  const { executablePath, args } = launchOptions();
  // Chromium refuses to start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return launch({ executablePath, args: [...args, ...asRoot] });
}

/** Playwright drives only its own patched Firefox; Puppeteer drives the one that people have. */
export function launchFirefox() {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');
  if (!executablePath) {
    throw new Error(
      'Firefox was not found. Run "apt-get install firefox-esr", or set FIREFOX_PATH.',
    );
  }
  return launch({ browser: 'firefox', executablePath });
}
