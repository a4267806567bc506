// All that replays a run from outside, or reads the whole database, happens here: off the page's thread.
import { expose } from 'comlink';
import { ok, refuse, type Result } from '$lib/core/result';
import { findRules } from '$lib/games/rulebook';
import { makeTimeline, type ReplayTimeline } from './timeline';
import { checkBackup } from '$lib/records/backup/check';
import type { CheckedBackup, Part } from '$lib/records/backup/checked';
import { checkEntry, type EntryProblem } from '$lib/records/backup/entries';
import { exportBackup, type OnProgress } from '$lib/records/backup/export';
import { importBackup, type ImportOptions } from '$lib/records/backup/import';
import {
  fileSource,
  surveyBackup,
  type FileProblem,
  type RawEntry,
} from '$lib/records/backup/read';
import { verifyRun } from '$lib/core/verify';

async function timeline(run: unknown): Promise<Result<ReplayTimeline, EntryProblem>> {
  const verified = await verifyRun(findRules, run);
  return verified.ok ? ok(makeTimeline(verified.value)) : verified;
}

async function timelineOfFile(
  file: Blob,
): Promise<Result<ReplayTimeline, EntryProblem | FileProblem | { kind: 'notOneRun' }>> {
  const found: { record?: RawEntry } = {};
  const contents = await surveyBackup(fileSource(file), (entry) => {
    if (entry.list === 'records') found.record = entry;
  });
  if (!contents.ok) return contents;
  if (found.record?.number !== 1) return refuse({ kind: 'notOneRun' });
  const checked = await checkEntry(findRules, found.record);
  if (!checked.ok) return checked;
  return timeline('run' in checked.value && checked.value.run);
}

const archive = {
  timeline,
  timelineOfFile,
  exportBackup,
  checkBackup: (file: Blob, part: Part, onProgress: OnProgress) =>
    checkBackup(findRules, fileSource(file), part, onProgress),
  importBackup: (backup: CheckedBackup, options: ImportOptions, onProgress?: OnProgress) =>
    importBackup(findRules, backup, options, onProgress),
};

export type Archive = typeof archive;

expose(archive);
