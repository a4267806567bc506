// All that replays a run from outside, or reads the whole database, happens here: off the page's thread.
import { expose } from 'comlink';
import { ok, refuse, type Result } from '$lib/core/result';
import { findRules } from '$lib/games/rulebook';
import { makeFilm, type Film } from '$lib/play/film';
import { checkEntry, type EntryProblem } from '$lib/records/backup/entries';
import { exportBackup, type OnProgress } from '$lib/records/backup/export';
import { importBackup, previewBackup } from '$lib/records/backup/import';
import {
  fileSource,
  surveyBackup,
  type FileProblem,
  type RawEntry,
} from '$lib/records/backup/read';
import { verifyRun } from '$lib/records/verify';

async function film(run: unknown): Promise<Result<Film, EntryProblem>> {
  const verified = await verifyRun(findRules, run);
  return verified.ok ? ok(makeFilm(verified.value)) : verified;
}

async function filmOfFile(
  file: Blob,
): Promise<Result<Film, EntryProblem | FileProblem | { kind: 'notOneRun' }>> {
  const found: { record?: RawEntry } = {};
  const contents = await surveyBackup(fileSource(file), (entry) => {
    if (entry.list === 'records') found.record = entry;
  });
  if (!contents.ok) return contents;
  if (found.record?.number !== 1) return refuse({ kind: 'notOneRun' });
  const checked = await checkEntry(findRules, found.record);
  if (!checked.ok) return checked;
  return film('run' in checked.value && checked.value.run);
}

const archive = {
  film,
  filmOfFile,
  exportBackup,
  previewBackup: (file: Blob) => previewBackup(fileSource(file)),
  importBackup: (file: Blob, onProgress: OnProgress) =>
    importBackup(findRules, fileSource(file), onProgress),
};

export type Archive = typeof archive;

expose(archive);
