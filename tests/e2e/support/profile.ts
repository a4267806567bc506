import { chromium, type BrowserContext, type BrowserContextOptions } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchOptions } from '../../chromium';
import type { Errors } from './errors';

/** A browser whose profile is on disk, so that it outlives a restart or a kill. */
export class Profile {
  #folder = mkdtempSync(join(tmpdir(), 'recess-profile-'));
  #context: BrowserContext | undefined;
  #errors: Errors;
  #options: BrowserContextOptions;

  constructor(errors: Errors, options: BrowserContextOptions) {
    this.#errors = errors;
    this.#options = options;
  }

  /** Opens a new tab, and first starts the browser if it is not running. */
  async open(url: string) {
    if (!this.#context) {
      const options = { ...launchOptions(), ...this.#options };
      this.#context = await chromium.launchPersistentContext(this.#folder, options);
      this.#errors.watch(this.#context);
    }
    const page = await this.#context.newPage();
    await page.goto(url);
    return page;
  }

  /** Quits as a user would. The next `open` is a restart. */
  async quit() {
    await this.#context?.close();
    this.#context = undefined;
  }

  /** Ends every process of the browser at once, with no chance to save anything. */
  async kill() {
    const browser = this.#context?.browser();
    if (!browser) throw new Error('The browser is not running.');
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const gone = new Promise((resolve) => browser.once('disconnected', resolve));
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It went down with its parent.
      }
    }
    await gone;
    this.#context = undefined;
  }

  async remove() {
    await this.quit();
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
