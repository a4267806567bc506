import { namesOf, type Players } from '../names';
import { resultOfEnding } from '../tree/result';
import { treeOf, type GameTree } from '../tree/tree';
import type { HandedGame } from './hand-over';

/** What a study is about. */
export interface Subject {
  tree: GameTree;
  /** Set for a game that was played here. To play on from it is practice, so the history counts it once. */
  own: Omit<Players, 'names'> | null;
}

export function subjectOf({
  transcript,
  names,
  ending,
  origin,
  computer,
  swapped,
}: HandedGame): Subject {
  return {
    tree: { ...treeOf(transcript), names, result: ending ? resultOfEnding(ending) : null },
    own: origin === 'practice' ? { computer, swapped } : null,
  };
}

/** The tree as it is shown and exported. A file's players are never given names that it does not hold. */
export function namedTree({ tree, own }: Subject): GameTree {
  return own ? { ...tree, names: namesOf({ ...own, names: tree.names }) } : tree;
}
