import * as v from 'valibot';
import { listeners } from '$lib/core/listeners';
import type { Outcome, Progress, Rules } from '$lib/core/rules';
import { withoutGhost, type Run } from '$lib/core/run';
import { askToPersist } from '$lib/platform/persistence';
import { setting } from '$lib/platform/settings.svelte';
import type { StorageFailure } from '$lib/records/db/database';
import { putRecord } from '$lib/records/db/records';
import type { SavedRun } from '$lib/records/db/saved-runs';
import { dailyProgress } from '$lib/records/progress/dailies';
import { rankOf } from '$lib/records/queries/rankings';
import { summarise, type RunRecord } from '$lib/records/record';
import { lastName } from '../names/names';
import { attempt } from './saves.svelte';

/** Firefox puts the question to the player, so it is asked once. Settings can ask again. */
const askedToPersist = setting('device.askedToPersist', v.boolean(), false);

export type RecordingStatus =
  | { is: 'saving' }
  /** `rank` is its place in its table; null if it is unranked, or the count failed. */
  | { is: 'saved'; rank: number | null }
  | { is: 'failed'; cause: StorageFailure };

export interface Ending {
  rules: Rules;
  outcome: Outcome;
  progress: Progress;
  date: number;
}

/** A finished run on its way into the history, and what became of it. */
export class Recording {
  run: Run;
  record: RunRecord;
  status: RecordingStatus = $state.raw({ is: 'saving' });

  readonly #saved: SavedRun;
  readonly #progress: Progress;
  readonly #renames = listeners<string[]>();
  #recorded = false;
  #rank: number | null = null;
  #writing: Promise<void> | null = null;

  readonly onRename = this.#renames.add;

  constructor(saved: SavedRun, { rules, outcome, progress, date }: Ending) {
    this.#saved = saved;
    saved.run = withoutGhost(saved.run);
    this.run = $state.raw(saved.run);
    this.record = $state.raw(summarise(rules, saved.run, outcome, date));
    this.#progress = { ...progress, ...dailyProgress(rules.giveUp, this.run, this.record) };
  }

  /** Writes go in turn, since the first adds the record and the rest only rename it. */
  save(): Promise<void> {
    return (this.#writing = this.#writing?.then(() => this.#write()) ?? this.#write());
  }

  rename(player: number, name: string): Promise<void> {
    const names = this.record.names.with(player, name.trim());
    if (names.length === 1) lastName.value = names[0];
    this.#saved.run = this.run = { ...this.run, names };
    this.record = { ...this.record, names };
    this.#renames.tell(names);
    return this.save();
  }

  async #write(): Promise<void> {
    const { record, run } = this;
    const saved = this.#saved;
    const cause = await attempt(
      this.#recorded ? putRecord(record, run) : saved.record(record, this.#progress),
      { saved, finished: true, savedAt: record.date, retry: () => this.save() },
    );
    if (cause) {
      this.status = { is: 'failed', cause };
      // A save is far smaller than a record and may still fit. The next start then records it.
      if (!this.#recorded && cause !== 'conflict')
        await saved.save(this.#progress, true).catch(() => {});
      return;
    }
    this.#recorded = true;
    // Counting grows with the table, and each letter of a name is saved.
    this.#rank ??= await rankOf(record).catch(() => null);
    this.status = { is: 'saved', rank: this.#rank };
    if (askedToPersist.value) return;
    askedToPersist.value = true;
    void askToPersist();
  }
}
