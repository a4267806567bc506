import type { BrowserContext } from '@playwright/test';

/** Collects uncaught exceptions and console errors from every page of the contexts it watches. */
export class Errors {
  #seen: string[] = [];
  #allowed: RegExp[] = [];

  watch(context: BrowserContext) {
    context.on('weberror', (event) =>
      this.#seen.push(event.error().stack || String(event.error())),
    );
    context.on('console', (message) => {
      if (message.type() === 'error')
        this.#seen.push(`${message.text()} (${message.location().url})`);
    });
  }

  /** For a test that provokes an error on purpose. */
  allow(pattern: RegExp) {
    this.#allowed.push(pattern);
  }

  get unexpected() {
    return this.#seen.filter((text) => !this.#allowed.some((pattern) => pattern.test(text)));
  }
}
