import type { EntryProblem, LeftOut } from '$lib/records/backup/entries';
import { MAX_BACKUP_BYTES, MAX_DEPTH } from '$lib/records/backup/format';
import type { FileProblem } from '$lib/records/backup/read';
import { shownText } from './player-text';
import type { Translate } from './translate';

export function explainBackupProblem(t: Translate, problem: FileProblem): string {
  return t(`backup.fileProblems.${problem.kind}`, {
    megabytes: MAX_BACKUP_BYTES / 1e6,
    ...problem,
  });
}

/** Why a run or an entry cannot be used, as a whole sentence. */
export function explainEntryProblem(t: Translate, problem: EntryProblem): string {
  return t(`backup.entryProblems.${problem.kind}`, { levels: MAX_DEPTH, ...problem });
}

export function entryName(t: Translate, { list, number, game = '', labels }: LeftOut): string {
  const place = t(`backup.places.${list}`, { number });
  const label = [game, ...labels]
    .filter(Boolean)
    .map((text) => shownText(text))
    .join(', ');
  return label ? t('backup.labelled', { place, label }) : place;
}
