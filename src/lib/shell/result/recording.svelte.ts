import * as v from 'valibot';
import type { Outcome, Table } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { setting } from '$lib/platform/settings.svelte';
import { askToPersist } from '$lib/platform/persistence';
import { summarise, type RunRecord } from '$lib/records/record';
import { rankOf } from '$lib/records/queries/rankings';
import { lastName } from '../names/names';
import { recordRun } from '../live/saves';

/** Firefox puts the question to the player, so it is asked once. Settings can ask again. */
const askedToPersist = setting('device.askedToPersist', v.boolean(), false);

/** A finished run on its way into the history, and what became of it. */
export class Recording {
  run: Run;
  record: RunRecord;
  status: 'saving' | 'saved' | 'failed' = $state('saving');
  /** Its place in its table, once saved; null if it is unranked. */
  rank: number | null = $state(null);

  constructor(run: Run, table: Table, outcome: Outcome) {
    this.run = $state.raw(run);
    this.record = $state.raw(summarise(run, table, outcome, Date.now()));
  }

  async save(): Promise<void> {
    if (!(await recordRun(this.record, this.run))) {
      this.status = 'failed';
      return;
    }
    // Counting grows with the table, and each letter of a name is saved.
    this.rank ??= await rankOf(this.record).catch(() => null);
    this.status = 'saved';
    if (askedToPersist.value) return;
    askedToPersist.value = true;
    void askToPersist();
  }

  rename(player: number, name: string): Promise<void> {
    const names = this.record.names.with(player, name.trim());
    if (names.length === 1) lastName.value = names[0];
    this.run = { ...this.run, names };
    this.record = { ...this.record, names };
    return this.save();
  }
}
