/** `unavailable` is a browser, or a page without HTTPS, that cannot promise to keep anything. */
export type Persistence = 'granted' | 'askable' | 'unavailable';

export interface StorageState {
  persistence: Persistence;
  /** In bytes, the offline copy of the app included. */
  used: number | null;
}

export async function storageState(): Promise<StorageState> {
  try {
    const persistence = (await navigator.storage.persisted()) ? 'granted' : 'askable';
    return { persistence, used: (await navigator.storage.estimate?.())?.usage ?? null };
  } catch {
    return { persistence: 'unavailable', used: null };
  }
}
