import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';

/** A tab has the module, and so what it has read, to itself. */
async function openTab() {
  vi.resetModules();
  const { loadSettings, onSettingFailure, setting } = await import('./settings.svelte');
  const told = vi.fn();
  onSettingFailure(told);
  await loadSettings();
  return { told, setting: (key) => setting(key, v.string(), 'none') };
}

test('a stale tab does not replace a newer choice: it is told, and takes that choice over', async () => {
  const [stale, other] = [await openTab(), await openTab()];
  other.setting('colour').value = 'red';
  stale.setting('colour').value = 'blue';
  stale.setting('size').value = 'large';
  await vi.waitFor(() => expect(stale.told.mock.calls).toEqual([['conflict']]), 60_000);
  expect(stale.setting('colour').value).toBe('red');

  const next = await openTab();
  expect(['colour', 'size'].map((key) => next.setting(key).value)).toEqual(['red', 'large']);
  expect(other.told).not.toHaveBeenCalled();
});
