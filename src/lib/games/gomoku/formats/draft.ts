import { ok, refuse, type Result } from '$lib/core/result';
import { MAX_SIZE, MIN_SIZE, type Colour } from '../rules/board';
import { emptyTranscript, type Transcript } from '../rules/game';
import type { RuleSet } from '../rules/lines';
import { excerpt, type FileProblem, type Note } from './problems';

export type Names = Record<Colour, string>;

/** A game as a file tells it, before its moves are tried against the rules. */
export interface Draft extends Omit<Transcript, 'rule'> {
  /** Null where the file does not say. */
  rule: RuleSet | null;
  names: Names;
  notes: Note[];
}

export type Parsed<Value = Draft> = Result<Value, FileProblem>;

export function emptyDraft(size: number): Draft {
  const names = { black: '', white: '' };
  return { ...emptyTranscript(size, 'freestyle'), rule: null, names, notes: [] };
}

/** Reads `15`, `15x15` or `15:15`. */
export function parseSize(text: string): Parsed<number> {
  const size = Number(/^(\d+)(?:\s*[:x×*]\s*\1)?$/i.exec(text.trim())?.[1]);
  return size >= MIN_SIZE && size <= MAX_SIZE
    ? ok(size)
    : refuse({ kind: 'badSize', text: excerpt(text) });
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
