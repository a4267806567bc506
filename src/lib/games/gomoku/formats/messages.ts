import type { Translate } from '$lib/i18n';
import { MAX_SIZE, MIN_SIZE } from '../rules/board';
import type { FileProblem, Note } from './draft';

export function explainFileProblem(t: Translate, problem: FileProblem): string {
  return t(`gomoku.fileProblems.${problem.kind}`, {
    least: MIN_SIZE,
    largest: MAX_SIZE,
    ...problem,
  });
}

export function explainNote(t: Translate, note: Note): string {
  const because = 'because' in note && explainFileProblem(t, note.because);
  return t(`gomoku.fileNotes.${note.kind}`, { ...note, because });
}
