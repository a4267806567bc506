// SGF's brackets, apart from what they mean. The published parsers refuse a property such as `5A`,
// and take a file that was cut short for a whole one.
import { ok, refuse } from '$lib/core/result';
import { appended } from '../tree/tree';
import type { Parsed } from './draft';
import { excerpt, lineAt, type FileProblem } from './problems';

export interface SgfNode {
  /** In the order written. `AB[aa][bb]` gives two. */
  properties: { name: string; value: string }[];
  children: SgfNode[];
}

export interface SgfGame {
  root: SgfNode;
  /** Its first fault of syntax. Finding a line's number takes long, so that waits until it is asked. */
  fault?: () => FileProblem;
}

/** More than 5 MB of real games. */
const MAX_GAMES = 50_000;

/** Some programs leave out the first node's semicolon. */
const GAME_START = /\(\s*(?:;|[A-Z]{1,2}\[)/g;
const TOKEN = /\s*(?:([();[])|([^\s()[\];]{1,40})(?=\s*\[)|([^\s()[;]+))/y;
/** After a `]` that a writer forgot to escape, the value's own comes before any other syntax. */
const REST_OF_VALUE = /[^[\]();]*\]/y;
/** A whole property. After `\]` it shows that the backslash was half of a character, and no escape. */
const NEXT_PROPERTY = /\][\s;()]{0,40}[A-Z]{1,2}\[[^[\]\\]*\]/y;
/** The end of a value that has lost its own bracket, and taken a move's. */
const SWALLOWED_MOVE = /;\s?[BW]\[[a-t]{2}$/;

function isAt(form: RegExp, text: string, index: number): boolean {
  form.lastIndex = index;
  return form.test(text);
}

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
    if (text[index] === '\\' && isAt(NEXT_PROPERTY, text, index + 1)) return index + 1;
    if (text[index] === ']' && !isAt(REST_OF_VALUE, text, index + 1)) return index;
  }
  return -1;
}

function unescape(value: string): string {
  if (!/[\r\\]/.test(value)) return value;
  return value.replace(/\r\n?/g, '\n').replace(/\\(?:\n|(.))/gs, '$1');
}

/** Old files spell names out, as in `AddBlack`, and only the capitals count. But `Best` is no move. */
function propertyName(word: string): string {
  if (word === 'B' || word === 'W' || /^(?!Black$|White$)[BW][a-z]+$/.test(word)) return word;
  return word.replace(/[a-z]/g, '') || word.toUpperCase();
}

function unreadable(text: string, at: number, piece: string): () => FileProblem {
  return () => ({ kind: 'unreadable', line: lineAt(text, at), text: excerpt(piece) });
}

/** Reads one game, without recursion: a file may nest its brackets to any depth. */
function readGame(text: string, start: number): { game: SgfGame; end: number } {
  const game: SgfGame = { root: { properties: [], children: [] } };
  const unclosed = (bracket: '(' | '[', at: number): ReturnType<typeof readGame> => {
    game.fault ??= () => ({ kind: 'unclosed', line: lineAt(text, at), bracket });
    return { game, end: text.length };
  };
  /** The node at which each open bracket branched off. */
  const forks: SgfNode[] = [];
  let node = game.root;
  let name = '';
  let justOpened = false;
  TOKEN.lastIndex = start;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    const [, symbol, word, stray] = token;
    const at = TOKEN.lastIndex;
    if (stray) game.fault ??= unreadable(text, at, stray);
    if (symbol === '[') {
      const end = findValueEnd(text, at);
      if (end < 0) return unclosed('[', at);
      const written = text.slice(at, end);
      if (SWALLOWED_MOVE.test(written)) unclosed('[', at);
      if (!name) game.fault ??= unreadable(text, at, `[${written}]`);
      node.properties = appended(node.properties, { name, value: unescape(written) });
      TOKEN.lastIndex = end + 1;
      continue;
    }
    name = word ? propertyName(word) : '';
    if (symbol === '(') forks.push(node);
    if (symbol === ';' || (word && justOpened)) {
      const child: SgfNode = { properties: [], children: [] };
      node.children = appended(node.children, child);
      node = child;
    }
    if (symbol === ')') {
      node = forks.pop() ?? node;
      if (forks.length === 0) return { game, end: at };
    }
    justOpened = symbol === '(';
  }
  return unclosed('(', start);
}

/** Text between games, such as a mail's signature, is passed over. */
export function readSgfGames(text: string): Parsed<SgfGame[]> {
  const games: SgfGame[] = [];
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

/** A property with its values, or nothing if it has none. */
export function makeProperty(name: string, ...values: string[]): string {
  if (!values.some(Boolean)) return '';
  // An opening bracket is escaped where a lenient reader could take it for a property's.
  const escaped = values.map((value) => `[${value.replace(/[\\\]]|(?<=[A-Z])\[/g, '\\$&')}]`);
  return name + escaped.join('');
}
