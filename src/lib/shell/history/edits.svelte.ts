import { t } from '$lib/i18n';
import { causeOf } from '$lib/records/db/database';
import { deleteRecord, renameRecord, type Undo } from '$lib/records/db/records';
import type { RunRecord } from '$lib/records/record';
import { notify } from '$lib/ui/overlays/notices.svelte';

interface Edit {
  kind: 'deleted' | 'renamed';
  undo: Undo;
}

/** The changes made to records in one visit to the history, all of which can be undone. */
export class Edits {
  /** Oldest first. */
  made: Edit[] = $state.raw([]);

  readonly #onchange: () => void;

  constructor(onchange: () => void) {
    this.#onchange = onchange;
  }

  /** False if storage refused, which the player has been told. */
  delete(record: RunRecord): Promise<boolean> {
    return this.#make('deleted', deleteRecord(record));
  }

  rename(record: RunRecord, names: string[]): Promise<boolean> {
    return this.#make('renamed', renameRecord(record, names));
  }

  /** Takes back the last `count` edits, the latest first. One that fails can be tried again. */
  async undo(count: number): Promise<void> {
    const undoing = this.made.slice(-count);
    // They leave the list at once, so that a second tap takes the one before.
    this.made = this.made.slice(0, -count);
    try {
      for (; undoing.length > 0; undoing.pop()) await undoing.at(-1)?.undo();
    } catch (error) {
      this.made = [...this.made, ...undoing];
      report(error);
    }
    this.#onchange();
  }

  forget(): void {
    this.made = [];
  }

  async #make(kind: Edit['kind'], change: Promise<Undo>): Promise<boolean> {
    try {
      const undo = await change;
      this.made = [...this.made, { kind, undo }];
      this.#onchange();
      return true;
    } catch (error) {
      report(error);
      return false;
    }
  }
}

function report(error: unknown): void {
  notify(t('history.editFailed', { cause: t(`storage.causes.${causeOf(error)}`) }));
}
