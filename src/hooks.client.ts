import { database } from '$lib/records/db/database';

/** Every page waits for the settings, so the database opens while the router starts. */
export function init(): void {
  // The page asks again, and reports any failure.
  database().catch(() => {});
}
