import { randomId, write, type Change } from './database';
import type { Revised, StoreName, Stores } from './schema';

type SharedStore = 'saved' | 'documents' | 'settings';

/**
 * Writes one row, and never over a revision that this tab has not seen.
 *
 * A row's key ends in its revision, and the index `only` allows one row for the rest of the key. A
 * write deletes the revision that it means to replace and adds the next. If another tab has been
 * there first, nothing is deleted and the index refuses the addition, as a `conflict`. This needs
 * neither a lock nor a read, so it holds over plain HTTP and in a closing page.
 */
export class RowWriter<Store extends SharedStore> {
  readonly #store: Store;
  readonly #key: string[];
  /** The revision last seen in storage, and those on their way there. */
  #own: string[];

  /** Leave `seen` out for a row that is believed not to exist. */
  constructor(store: Store, key: string[], seen?: Revised) {
    this.#store = store;
    this.#key = key;
    this.#own = seen ? [seen.revision] : [];
  }

  /** `around` puts the write among others, on `otherStores`, that stand or fall with it. */
  async put(
    row: Omit<Stores[Store]['value'], 'revision'>,
    otherStores: StoreName[] = [],
    around: (replace: Change) => Change = (replace) => replace,
  ): Promise<void> {
    const [replaced, revision] = [this.#own, randomId()];
    const replace: Change = (tx) => [
      ...this.#delete(replaced)(tx),
      tx.objectStore(this.#store).add({ ...row, revision } as Stores[Store]['value']),
    ];
    this.#own = [...replaced, revision];
    let gone = [revision];
    try {
      await write([this.#store, ...otherStores], around(replace));
      gone = replaced;
    } finally {
      this.#own = this.#own.filter((own) => !gone.includes(own));
    }
  }

  /** Leaves the row alone if another tab has changed it. */
  remove(): Promise<void> {
    return write([this.#store], this.#delete(this.#own));
  }

  #delete(revisions: string[]): Change {
    const store: SharedStore = this.#store;
    return (tx) =>
      revisions.map((revision) => tx.objectStore(store).delete([...this.#key, revision]));
  }
}
