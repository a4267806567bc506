import { ok, refuse } from '$lib/core/result';
import type { Draft, Parsed } from './draft';
import { judgeUnderBestRule, type OpenedGame } from './judge';
import { parseMoveList } from './move-list';
import { looksLikePsq, parsePsq } from './psq';
import { looksLikeSgf, parseSgf } from './sgf';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;
/** After so many bad games in a row the rest are no better, and trying them would freeze the page. */
const GAMES_TRIED = 100;

export interface GameFile {
  count: number;
  game(index: number): Parsed<OpenedGame>;
  /** The first game that opens. */
  first: { index: number; game: OpenedGame };
}

/** The content decides the format, since pasted text has no file name. */
function findDrafts(text: string): Parsed<(() => Parsed)[]> {
  if (looksLikePsq(text)) return ok([() => parsePsq(text)]);
  // Moves copied out of an SGF file come without its brackets.
  if (/^[\s;]*[BW]\[[a-z]{2}\]/.test(text)) return parseSgf(`(;${text})`);
  if (looksLikeSgf(text)) return parseSgf(text);
  if (/[^\P{Cc}\s]|\uFFFD/u.test(text)) return refuse({ kind: 'notText' });
  return ok([() => parseMoveList(text)]);
}

/** Opens SGF, PSQ or a move list. It fails, with the first game's problem, only if no game opens. */
export function openGames(
  text: string,
  judge: (draft: Draft) => Parsed<OpenedGame> = judgeUnderBestRule,
): Parsed<GameFile> {
  if (text.length > MAX_FILE_BYTES) return refuse({ kind: 'tooLarge' });
  // DOS programs end a file with Ctrl-Z.
  const drafts = findDrafts(text.replace('\u001A', ''));
  if (!drafts.ok) return drafts;

  const count = drafts.value.length;
  const game: GameFile['game'] = (index) => {
    const draft = drafts.value[index]();
    return draft.ok ? judge(draft.value) : draft;
  };
  let failure: Parsed<GameFile> | undefined;
  for (let index = 0; index < Math.min(count, GAMES_TRIED); index++) {
    const opened = game(index);
    if (opened.ok) return ok({ count, game, first: { index, game: opened.value } });
    failure ??= opened;
  }
  return failure ?? refuse({ kind: 'empty' });
}
