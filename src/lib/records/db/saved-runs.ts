import * as v from 'valibot';
import { emptyLog, logLength } from '$lib/core/log';
import type { Progress } from '$lib/core/rules';
import { count, runSchema, withoutGhost, type Ghost, type Run } from '$lib/core/run';
import { mergeProgress } from '../progress/progress';
import type { RunRecord } from '../record';
import { database, randomId, startingWith, write, type Change } from './database';
import { RowWriter } from './row-writer';
import type { GhostPiece, LogPiece, Revised, SavedRow, Writing } from './schema';

export type SavedSummary = Omit<SavedRow, 'revision'>;

const pieceSchema = v.object({
  firstAction: count,
  firstStep: count,
  actions: v.array(v.unknown()),
  steps: v.array(v.unknown()),
});

/** A piece may repeat the end of the one before, which was still being written when it was made. */
function joinPieces(pieces: (LogPiece | GhostPiece)[]): Pick<Run, 'log' | 'ghost'> | null {
  const log = emptyLog();
  let ghost: Ghost | undefined;
  for (const piece of pieces) {
    if ('ghost' in piece) {
      ghost = piece.ghost;
      continue;
    }
    if (!v.is(pieceSchema, piece) || piece.firstStep > log.steps.length) return null;
    piece.actions.forEach((action, at) => (log.actions[piece.firstAction + at] = action));
    piece.steps.forEach((step, at) => (log.steps[piece.firstStep + at] = step));
  }
  return { log, ...(ghost && { ghost }) };
}

function pieceOf({ id, log }: Run, firstAction: number, firstStep: number): LogPiece {
  const [actions, steps] = [log.actions.slice(firstAction), log.steps.slice(firstStep)];
  return { id, firstAction, firstStep, actions, steps };
}

function putGhost(tx: Writing, { id, ghost }: Run): unknown {
  return ghost && tx.objectStore('savedLogs').put({ id, firstStep: -1, ghost });
}

export function summaryOf(run: Run, savedAt: number): SavedSummary {
  const { log, ...rest } = withoutGhost(run);
  return { ...rest, moves: logLength(log), savedAt };
}

/** For a transaction on `saved` and `savedLogs`. It fails if a run with this id is saved. */
export function addSavedRun(tx: Writing, run: Run, savedAt: number): unknown[] {
  return [
    tx.objectStore('saved').add({ ...summaryOf(run, savedAt), revision: randomId() }),
    tx.objectStore('savedLogs').put(pieceOf(run, 0, 0)),
    putGhost(tx, run),
  ];
}

export function deleteSavedRun(tx: Writing, id: string): unknown[] {
  return (['saved', 'savedLogs'] as const).map((name) =>
    tx.objectStore(name).delete(startingWith(id)),
  );
}

export function dropSavedRun(id: string): Promise<void> {
  return write(['saved', 'savedLogs'], (tx) => deleteSavedRun(tx, id));
}

/** One run's place in storage. Each save costs what has happened since the last, however long the run. */
export class SavedRun {
  run: Run;
  readonly #writer: RowWriter<'saved'>;
  /** How much of the log is known to be stored. Null until a first save has gone through. */
  #stored: { actions: number; steps: number } | null;

  /** `seen` is the row that the run was read from; a new run has none. */
  constructor(run: Run, seen?: Revised) {
    this.run = run;
    this.#writer = new RowWriter('saved', [run.id], seen);
    this.#stored = seen ? this.#logSize() : null;
  }

  /** Rejects with a conflict if another tab has saved, ended or discarded the run meanwhile. */
  async save(progress: Progress = {}, finished = false): Promise<void> {
    const { run } = this;
    const [stored, size] = [this.#stored, this.#logSize()];
    const piece = pieceOf(run, stored?.actions ?? 0, stored?.steps ?? 0);
    let found = Promise.resolve(0);
    const around =
      (replace: Change): Change =>
      (tx) => [
        (found = tx.objectStore('saved').count(startingWith(run.id))),
        ...replace(tx),
        piece.steps.length > 0 && tx.objectStore('savedLogs').put(piece),
        !stored && putGhost(tx, run),
        ...mergeProgress(tx, run.game, progress),
      ];
    await this.#writer.put(
      { ...summaryOf(run, Date.now()), finished },
      ['savedLogs', 'progress'],
      around,
    );
    if (stored && (await found) === 0) {
      // The write could not wait to learn that the run was gone, so it is taken back.
      await dropSavedRun(run.id);
      throw new DOMException('The run is no longer saved.', 'ConstraintError');
    }
    this.#stored = size;
  }

  /**
   * Stores the record, its replay and its progress in place of the save, all or nothing. It is a
   * conflict if another tab has played on, or has recorded the run.
   */
  record(record: RunRecord, progress: Progress = {}): Promise<void> {
    const { run } = this;
    const around =
      (replace: Change): Change =>
      (tx) => [
        ...replace(tx),
        ...deleteSavedRun(tx, run.id),
        tx.objectStore('records').add(record),
        tx.objectStore('replays').put(run),
        ...mergeProgress(tx, run.game, progress),
      ];
    return this.#writer.put(
      summaryOf(run, record.date),
      ['savedLogs', 'records', 'replays', 'progress'],
      around,
    );
  }

  #logSize(): { actions: number; steps: number } {
    const { actions, steps } = this.run.log;
    return { actions: actions.length, steps: steps.length };
  }
}

/** Every run under way, in no order. Only `id` and `game` are sure to be sound. */
export async function listSavedRuns(): Promise<SavedSummary[]> {
  return (await database()).getAll('saved');
}

/** Null if there is none. Its options and actions are unchecked: `replay` it. */
export async function loadSavedRun(id: string): Promise<SavedRun | 'damaged' | null> {
  const tx = (await database()).transaction(['saved', 'savedLogs']);
  const [row, pieces] = await Promise.all([
    tx.objectStore('saved').get(startingWith(id)),
    tx.objectStore('savedLogs').getAll(startingWith(id)),
    tx.done,
  ]);
  if (!row) return null;
  const run = v.safeParse(runSchema, { ...row, ...joinPieces(pieces) });
  return run.success && logLength(run.output.log) === row.moves
    ? new SavedRun(run.output, row)
    : 'damaged';
}
