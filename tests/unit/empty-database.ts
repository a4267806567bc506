import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { beforeEach } from 'vitest';

/** The app closes its connection when asked to, and opens a new one at its next use. */
export const emptyDatabase = () => deleteDB('recess');

beforeEach(emptyDatabase);
