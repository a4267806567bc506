import { expect, test, vi } from 'vitest';
import { deleteRecord } from '$lib/records/db/records';
import { notices } from '$lib/ui/overlays/notices.svelte';
import { Edits } from './edits.svelte';

vi.mock('$lib/records/db/records');
vi.mock('$lib/i18n', () => ({ t: (key, values) => values?.cause ?? key }));

test('an undo that storage refuses says why, and can be tried again', async () => {
  const restored = [];
  let room = 1;
  vi.mocked(deleteRecord).mockImplementation(async ({ id }) => async () => {
    if (restored.length >= room) throw new DOMException('', 'QuotaExceededError');
    restored.push(id);
  });
  const edits = new Edits(() => {});
  for (const id of ['a', 'b', 'c']) await edits.delete({ id });

  await edits.undo(3);
  expect([restored, edits.made.length]).toEqual([['c'], 2]);
  expect(notices.current.text).toBe('storage.causes.full');
  room = 3;
  await edits.undo(2);
  expect([restored, edits.made.length]).toEqual([['c', 'b', 'a'], 0]);
});
