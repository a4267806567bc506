import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Test data from other projects lives beside the checkout, never inside it. */
const FOLDER = resolve(process.env.RECESS_TEST_DATA ?? '../shared/data');

/** For `test.skipIf`. Under CI nothing is skipped, so missing data fails the run. */
export const noSharedData = !existsSync(FOLDER) && process.env.CI !== 'true';

if (noSharedData) console.warn(`Skipping the tests that need outside data: ${FOLDER} is absent.`);

export function sharedPath(name: string): string {
  return resolve(FOLDER, name);
}

export function sharedJson(name: string) {
  return JSON.parse(readFileSync(sharedPath(name), 'utf8'));
}
