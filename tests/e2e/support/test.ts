import { test as base, expect } from '@playwright/test';
import { Site } from '../../site';
import { Errors } from './errors';
import { Profile } from './profile';

interface Fixtures {
  /** Always on: any console error or uncaught exception fails the test, unless it was allowed. */
  errors: Errors;
  /** This test's own server of the build, to stop or to deploy to. */
  site: Site;
  /** This test's own browser, to restart or kill. Its service worker is always on. */
  profile: Profile;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  errors: async ({}, use) => {
    const errors = new Errors();
    await use(errors);
    expect(errors.unexpected, 'errors in the console').toEqual([]);
  },
  context: async ({ context, errors }, use) => {
    errors.watch(context);
    await use(context);
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  site: async ({}, use) => {
    const site = await new Site().start();
    await use(site);
    await site.stop();
  },
  profile: async ({ errors, viewport, locale, hasTouch }, use) => {
    const profile = new Profile(errors, { viewport, locale, hasTouch, serviceWorkers: 'allow' });
    await use(profile);
    await profile.remove();
  },
});

export { expect };
