import { ok, refuse } from '$lib/core/result';
import { playOut, transcriptOf, type Transcript } from '../rules/game';
import type { RuleSet } from '../rules/lines';
import { pointName } from '../rules/notation';
import type { Draft, Names, Note, Parsed } from './draft';
import { parseMoveList } from './move-list';
import { looksLikePsq, parsePsq } from './psq';
import { parseSgf } from './sgf';
import { looksLikeSgf } from './sgf-syntax';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;
const MAX_NAME = 400;

/** A game whose every move is legal. */
export interface OpenedGame {
  transcript: Transcript;
  names: Names;
  notes: Note[];
}

export interface GameFile {
  count: number;
  /** One of the file's games, under the rule set given, or else the one that fits it. */
  game(index: number, rule?: RuleSet): Parsed<OpenedGame>;
  /** The first game that opens. */
  first: { index: number; game: OpenedGame };
}

export function checkUnder(draft: Draft, rule: RuleSet): Parsed<OpenedGame> {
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

/** Few files name their rules, but a game that goes on after six in a row was not freestyle. */
function checkUnderBestRule(draft: Draft): Parsed<OpenedGame> {
  const asWritten = checkUnder(draft, draft.rule ?? 'freestyle');
  if (asWritten.ok) return asWritten;
  for (const rule of ['freestyle', 'standard'] as const) {
    const note: Note = { kind: 'ruleAssumed', rule, because: asWritten.problem };
    const other = checkUnder({ ...draft, notes: [...draft.notes, note] }, rule);
    if (other.ok) return other;
  }
  return asWritten;
}

/** The content decides the format, since pasted text has no file name. */
function findDrafts(text: string): Parsed<(() => Parsed)[]> {
  if (looksLikePsq(text)) return ok([() => parsePsq(text)]);
  if (looksLikeSgf(text)) return parseSgf(text);
  if (/[^\P{Cc}\s]|\uFFFD/u.test(text)) return refuse({ kind: 'notText' });
  return ok([() => parseMoveList(text)]);
}

/** Opens SGF, PSQ or a move list. It fails, with the first game's problem, only if no game opens. */
export function openGames(text: string, rule?: RuleSet): Parsed<GameFile> {
  if (text.length > MAX_FILE_BYTES) return refuse({ kind: 'tooLarge' });
  // DOS programs end a file with Ctrl-Z.
  const drafts = findDrafts(text.replace('\u001A', ''));
  if (!drafts.ok) return drafts;

  const count = drafts.value.length;
  const game: GameFile['game'] = (index, chosen = rule) => {
    const draft = drafts.value[index]();
    if (!draft.ok) return draft;
    return chosen ? checkUnder(draft.value, chosen) : checkUnderBestRule(draft.value);
  };
  let failure: Parsed<GameFile> | undefined;
  for (let index = 0; index < count; index++) {
    const opened = game(index);
    if (opened.ok) return ok({ count, game, first: { index, game: opened.value } });
    failure ??= opened;
  }
  return failure ?? refuse({ kind: 'empty' });
}
