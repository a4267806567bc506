import { ok, refuse } from '$lib/core/result';
import { excerpt, lineAt, type FileProblem, type Parsed } from './draft';

/** One value of a property: `AB[aa][bb]` gives two. */
export interface Property {
  name: string;
  value: string;
  /** Which node of the main line holds it. */
  node: number;
}

export interface MainLine {
  properties: Property[];
  hasVariations: boolean;
  /** Its first fault of syntax. Finding a line's number takes long, so that waits until it is asked. */
  fault?: () => FileProblem;
}

/** More than 5 MB of real games. */
const MAX_GAMES = 50_000;

/** Some programs leave out the first node's semicolon. */
const GAME_START = /\(\s*(?:;|[A-Z]{1,2}\[)/g;
const TOKEN = /\s*(?:([();[])|([A-Za-z]+)(?=\s*\[)|([^\s()[;]+))/y;

function findGameStart(text: string, from: number): number | undefined {
  GAME_START.lastIndex = from;
  return GAME_START.exec(text)?.index;
}

export function looksLikeSgf(text: string): boolean {
  return findGameStart(text, 0) !== undefined;
}

/** Where a value's closing bracket is, or -1. A backslash protects the character after it. */
function findValueEnd(text: string, from: number): number {
  for (let index = from; index < text.length; index += text[index] === '\\' ? 2 : 1) {
    if (text[index] === ']') return index;
  }
  return -1;
}

/** Old files spell names out, as in `AddBlack`, and only the capitals count. */
function propertyName(word: string): string {
  return word.replace(/[a-z]/g, '') || word.toUpperCase();
}

function unreadable(text: string, at: number, piece: string): () => FileProblem {
  return () => ({ kind: 'unreadable', line: lineAt(text, at), text: excerpt(piece) });
}

/**
 * Reads one game. The main line takes the first branch at every fork, so it is all that comes before
 * the first closing bracket. That needs a count of open brackets, and neither tree nor recursion.
 */
function readGame(text: string, start: number): { game: MainLine; end: number } {
  const game: MainLine = { properties: [], hasVariations: false };
  const unclosed = (bracket: '(' | '[', at: number): ReturnType<typeof readGame> => {
    game.fault ??= () => ({ kind: 'unclosed', line: lineAt(text, at), bracket });
    return { game, end: text.length };
  };
  let onMainLine = true;
  let depth = 0;
  let node = 0;
  let name = '';
  TOKEN.lastIndex = start;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    const [, mark, word, stray] = token;
    const at = TOKEN.lastIndex;
    if (stray) game.fault ??= unreadable(text, at, stray);
    if (mark === '[') {
      const end = findValueEnd(text, at);
      if (end < 0) return unclosed('[', at);
      const written = text.slice(at, end);
      if (!name) game.fault ??= unreadable(text, at, `[${written}]`);
      if (onMainLine) game.properties.push({ name, value: written.replace(/\\(.)/gs, '$1'), node });
      TOKEN.lastIndex = end + 1;
      continue;
    }
    name = word ? propertyName(word) : '';
    if (mark === ';') node++;
    if (mark === '(') {
      depth++;
      game.hasVariations ||= !onMainLine;
    }
    if (mark === ')') {
      onMainLine = false;
      if (--depth === 0) return { game, end: at };
    }
  }
  return unclosed('(', start);
}

/** The main line of each game. Text between games, such as a mail's signature, is passed over. */
export function readMainLines(text: string): Parsed<MainLine[]> {
  const games: MainLine[] = [];
  let start = findGameStart(text, 0);
  while (start !== undefined) {
    if (games.length === MAX_GAMES) return refuse({ kind: 'tooManyGames', most: MAX_GAMES });
    const { game, end } = readGame(text, start);
    games.push(game);
    start = findGameStart(text, end);
    // A move outside any game means that a bracket closed too early, so no game can be trusted.
    const lost = /;\s*[BW]\[\w*\]/.exec(text.slice(end, start));
    if (lost) return refuse((game.fault ?? unreadable(text, end + lost.index, lost[0]))());
  }
  return ok(games);
}
