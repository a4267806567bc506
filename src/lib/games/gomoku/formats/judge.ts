import { ok, refuse } from '$lib/core/result';
import { playOut, transcriptOf, type Transcript } from '../rules/game';
import type { RuleSet } from '../rules/lines';
import { pointName } from '../rules/notation';
import type { Draft, Names, Parsed } from './draft';
import type { Note } from './problems';

const MAX_NAME = 400;

/** A game whose every move is legal. */
export interface OpenedGame {
  transcript: Transcript;
  names: Names;
  notes: Note[];
}

function withNote(draft: Draft, note: Note): Draft {
  return { ...draft, notes: [...draft.notes, note] };
}

export function judgeStrictly(draft: Draft, rule: RuleSet): Parsed<OpenedGame> {
  const { size, setup, moves, names, notes } = draft;
  const stones = [...setup.black, ...setup.white];
  const twice = stones.find((point, index) => stones.indexOf(point) < index);
  if (twice !== undefined) return refuse({ kind: 'setupTwice', point: pointName(size, twice) });

  const played = playOut({ ...draft, rule });
  const clipped = { black: names.black.slice(0, MAX_NAME), white: names.white.slice(0, MAX_NAME) };
  if (played.ok) return ok({ transcript: transcriptOf(played.value), names: clipped, notes });
  return refuse({
    ...played.problem,
    point: pointName(size, moves[played.problem.move - 1]),
    size,
  });
}

/** At a club Black may play a forbidden point, and loses by it. Such a game opens without that move. */
function judgeUnder(draft: Draft, rule: RuleSet): Parsed<OpenedGame> {
  const judged = judgeStrictly(draft, rule);
  if (judged.ok || judged.problem.kind !== 'forbidden' || judged.problem.move < draft.moves.length)
    return judged;
  const point = draft.moves[judged.problem.move - 1];
  const noted = withNote(draft, { kind: 'lostByFoul', point, because: judged.problem });
  return judgeStrictly({ ...noted, moves: draft.moves.slice(0, -1) }, rule);
}

/** Few files name their rules, but a game that goes on after six in a row was not freestyle. */
export function judgeUnderBestRule(draft: Draft, usual: RuleSet = 'freestyle'): Parsed<OpenedGame> {
  const asWritten = judgeUnder(draft, draft.rule ?? usual);
  if (asWritten.ok) return asWritten;
  for (const rule of ['freestyle', 'standard'] as const) {
    const note: Note = { kind: 'ruleAssumed', rule, because: asWritten.problem };
    const other = judgeStrictly(withNote(draft, note), rule);
    if (other.ok) return other;
  }
  return asWritten;
}

/** Judges an open game afresh: a forbidden move that was left out may be legal under these rules. */
export function rejudge(
  { transcript, names, notes }: OpenedGame,
  rule: RuleSet,
): Parsed<OpenedGame> {
  const foul = notes.flatMap((note) => (note.kind === 'lostByFoul' ? [note.point] : []));
  const kept = notes.filter(({ kind }) => kind !== 'lostByFoul' && kind !== 'ruleAssumed');
  const moves = [...transcript.moves, ...foul];
  return judgeUnder({ ...transcript, moves, names, notes: kept }, rule);
}
