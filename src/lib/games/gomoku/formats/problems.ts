import type { Translate } from '$lib/i18n';
import { MAX_SIZE, MIN_SIZE, type Colour } from '../rules/board';
import type { RuleSet } from '../rules/lines';
import type { Foul } from '../rules/renju';

/** Why a file, or one game in it, cannot be opened. Lines and moves count from 1. */
export type FileProblem =
  | { kind: 'tooLarge' | 'empty' | 'notText' | 'tooManyStones' | 'badXml' | 'linkOnly' }
  | { kind: 'badByte'; at: number }
  | { kind: 'otherFormat'; format: string }
  | { kind: 'tooManyGames'; most: number }
  | { kind: 'unreadable' | 'missingMove'; line: number; text: string }
  | { kind: 'unclosed'; line: number; bracket: '(' | '[' }
  | { kind: 'otherGame' | 'badSize' | 'badSetup'; text: string }
  | { kind: 'setupTwice'; point: string }
  | { kind: 'lateSetup'; move: number }
  | { kind: 'offBoard'; move: number; point: string; size: number }
  | { kind: 'outOfTurn'; move: number; point: string; colour: Colour }
  | { kind: 'taken' | 'over'; move: number; point: string }
  | { kind: 'forbidden'; move: number; point: string; foul: Foul };

/** Something that was left out or assumed, which the player should know. */
export type Note =
  | { kind: 'asides' | 'cutShort' }
  | { kind: 'title'; text: string }
  | { kind: 'variationsCut'; count: number }
  | { kind: 'sizeAssumed'; size: number }
  | { kind: 'lostByFoul'; because: FileProblem }
  | { kind: 'ruleAssumed'; rule: RuleSet; because: FileProblem };

export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split(/\r\n?|\n/).length;
}

/** Enough of a file's text to find it by, and little enough to fit in a message. */
export function excerpt(text: string): string {
  // A mark of direction would reverse the rest of the message.
  const characters = [
    ...text
      .slice(0, 64)
      .replace(/\p{Bidi_Control}/gu, '')
      .trim(),
  ];
  return characters.length > 20 ? `${characters.slice(0, 20).join('')}…` : characters.join('');
}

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
