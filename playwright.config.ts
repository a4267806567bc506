import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/chromium';

/** BASE_URL tests a server that is already running, such as `npm run dev`. */
const { BASE_URL, PORT = '7324', CI } = process.env;
const baseURL = BASE_URL ?? `http://127.0.0.1:${PORT}/`;

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: '100%',
  forbidOnly: Boolean(CI),
  reporter: 'list',
  // Tests assert values, never speed, so a slow machine must not fail them.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    launchOptions: launchOptions({ light: true }),
    locale: 'en-US',
    actionTimeout: 30_000,
    // Caching the whole app for each test is slow. Tests of offline play turn it back on.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  webServer: BASE_URL ? undefined : { command: `node dist/recess.js --port ${PORT}`, url: baseURL },
});
