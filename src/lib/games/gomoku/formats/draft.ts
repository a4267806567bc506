import { ok, refuse, type Result } from '$lib/core/result';
import { COMMON_SIZES, MAX_SIZE, MIN_SIZE, PASS, USUAL_SIZE, type Move } from '../rules/board';
import { emptyTranscript } from '../rules/game';
import type { RuleSet } from '../rules/lines';
import { parsePoint } from '../rules/notation';
import { treeOf, type GameTree } from '../tree/tree';
import { excerpt, type FileProblem, type Note } from './problems';

/** A game as a file tells it, before its moves are tried against the rules. */
export interface Draft extends Omit<GameTree, 'rule'> {
  /** Null where the file does not say. */
  rule: RuleSet | null;
  notes: Note[];
}

export type Parsed<Value = Draft> = Result<Value, FileProblem>;

/** One game of a file. It is read when it is asked for: there may be thousands, and some may be bad. */
export interface Entry {
  /** What a search looks through: the players, the event and the date. */
  keywords: string;
  read(): Parsed;
}

export function emptyDraft(size: number): Draft {
  return { ...treeOf(emptyTranscript(size, 'freestyle')), rule: null, notes: [] };
}

/** For a file that gives no size: the smallest of the common boards that holds every stone. */
export function draftThatFits(fits: (size: number) => boolean): Draft {
  const size = COMMON_SIZES.find(fits) ?? USUAL_SIZE;
  return { ...emptyDraft(size), notes: size === USUAL_SIZE ? [] : [{ kind: 'sizeAssumed', size }] };
}

/** Reads `15`, `15x15` or `15:15`. */
export function parseSize(text: string): Parsed<number> {
  const size = Number(/^(\d+)(?:\s*[:x×*]\s*\1)?$/i.exec(text.trim())?.[1]);
  return size >= MIN_SIZE && size <= MAX_SIZE
    ? ok(size)
    : refuse({ kind: 'badSize', text: excerpt(text) });
}

/** Reads words such as `h8` and `pass`. */
export function parseMoves(size: number, words: string[]): Parsed<Move[]> {
  const moves: Move[] = [];
  for (const word of words) {
    const move = /^(pass|--)$/i.test(word) ? PASS : parsePoint(size, word);
    if (move === null)
      return refuse({ kind: 'offBoard', move: moves.length + 1, point: excerpt(word), size });
    moves.push(move);
  }
  return ok(moves);
}

/** No format has fixed names for the rule sets, so these are the words, and Gomocup's numbers, in use. */
const RULE_WORDS: [RuleSet, RegExp][] = [
  ['renju', /renju|\brif\b|yamaguchi|soosyrv|tara(guchi|nnikov)|sakata|[连連]珠|有禁|^4$/i],
  ['standard', /standard|exact|标准|^1$/i],
  ['freestyle', /free|[无無]禁|^0$/i],
];

export function parseRule(text: string): RuleSet | null {
  return RULE_WORDS.find(([, words]) => words.test(text))?.[0] ?? null;
}
