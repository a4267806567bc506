import { ok, refuse } from '$lib/core/result';
import {
  columnOf,
  createBoard,
  MAX_SIZE,
  pointAt,
  pointsOf,
  rowOf,
  USUAL_SIZE,
  type Colour,
  type Point,
} from '../rules/board';
import { colourOfMove, type Transcript } from '../rules/game';
import { columnLetter, pointName } from '../rules/notation';
import { emptyDraft, parseRule, parseSize, type Draft, type Names, type Parsed } from './draft';
import { excerpt, lineAt, type FileProblem } from './problems';

/** One value of a property: `AB[aa][bb]` gives two. */
interface Property {
  name: string;
  value: string;
  /** Which node of the main line holds it. */
  node: number;
}

interface MainLine {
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
    const [, symbol, word, stray] = token;
    const at = TOKEN.lastIndex;
    if (stray) game.fault ??= unreadable(text, at, stray);
    if (symbol === '[') {
      const end = findValueEnd(text, at);
      if (end < 0) return unclosed('[', at);
      const written = text.slice(at, end);
      if (!name) game.fault ??= unreadable(text, at, `[${written}]`);
      if (onMainLine) game.properties.push({ name, value: written.replace(/\\(.)/gs, '$1'), node });
      TOKEN.lastIndex = end + 1;
      continue;
    }
    name = word ? propertyName(word) : '';
    if (symbol === ';') node++;
    if (symbol === '(') {
      depth++;
      game.hasVariations ||= !onMainLine;
    }
    if (symbol === ')') {
      onMainLine = false;
      if (--depth === 0) return { game, end: at };
    }
  }
  return unclosed('(', start);
}

/** The main line of each game. Text between games, such as a mail's signature, is passed over. */
function readMainLines(text: string): Parsed<MainLine[]> {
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

/** 4 is Gomoku, but programs for it also write 1 (Go), 5 and 11. */
const GAME_NUMBERS = ['1', '4', '5', '11'];
const MOVES: Partial<Record<string, Colour>> = { B: 'black', W: 'white' };
const SET_UP: Partial<Record<string, Colour | null>> = { AB: 'black', AW: 'white', AE: null };
/** Far more than any position needs; it bounds the work that a file of rectangles can ask for. */
const MAX_SET_UP = 10 * MAX_SIZE * MAX_SIZE;

/** Two letters: the column, then the row from the top. */
function coordinates(value: string): [column: number, row: number] | null {
  if (!/^[a-z]{2}$/i.test(value)) return null;
  return [parseInt(value[0], 36) - 10, parseInt(value[1], 36) - 10];
}

function sgfPoint(size: number, value: string): Point | null {
  const place = coordinates(value.trim());
  return place && pointAt(size, ...place);
}

function isPass(size: number, value: string): boolean {
  return value.trim() === '' || (value === 'tt' && size < 20);
}

/** The smallest of the common boards that holds every stone. */
function guessSize(properties: Property[]): number {
  const stones = properties
    .filter(({ name }) => name in MOVES || name in SET_UP)
    .flatMap(({ value }) => value.split(':'));
  const fits = (size: number): boolean =>
    stones.every((value) => isPass(size, value) || sgfPoint(size, value) !== null);
  return [USUAL_SIZE, 19, 20].find(fits) ?? USUAL_SIZE;
}

/** One point, or with `aa:cc`, every point of a rectangle. */
function rectangle(size: number, value: string): Point[] | null {
  const [from, to = from] = value.split(':', 2).map((corner) => sgfPoint(size, corner));
  if (from === null || to === null) return null;
  const points: Point[] = [];
  for (let row = rowOf(size, from); row <= rowOf(size, to); row++) {
    for (let column = columnOf(size, from); column <= columnOf(size, to); column++)
      points.push(row * size + column);
  }
  return points.length > 0 ? points : null;
}

function readSetup(draft: Draft, properties: Property[]): FileProblem | null {
  const board = createBoard(draft.size);
  const moves = properties.filter(({ name }) => name in MOVES);
  let count = 0;
  for (const { name, value, node } of properties) {
    const colour = SET_UP[name];
    if (colour === undefined || value === '') continue;
    if (moves.length > 0 && moves[0].node < node) {
      return { kind: 'lateSetup', move: moves.filter((move) => move.node < node).length };
    }
    const points = rectangle(draft.size, value);
    if (!points) return { kind: 'badSetup', text: excerpt(`${name}[${value}]`) };
    count += points.length;
    if (count > MAX_SET_UP) return { kind: 'tooManyStones' };
    for (const point of points) {
      if (colour && (board.stones[point] ?? colour) !== colour)
        return { kind: 'setupTwice', point: pointName(draft.size, point) };
      board.stones[point] = colour;
    }
  }
  draft.setup = { black: pointsOf(board, 'black'), white: pointsOf(board, 'white') };
  return null;
}

function readMoves(draft: Draft, properties: Property[]): FileProblem | null {
  const { size } = draft;
  const written = properties.filter(({ name }) => name in MOVES);
  // Passes before the first stone or after the last change nothing.
  const isStone = ({ value }: Property): boolean => !isPass(size, value);
  const moves = written.slice(written.findIndex(isStone), written.findLastIndex(isStone) + 1);
  for (const [index, { name, value }] of moves.entries()) {
    const move = index + 1;
    if (isPass(size, value)) return { kind: 'pass', move };
    const point = sgfPoint(size, value);
    if (point === null)
      return { kind: 'offBoard', move, point: excerpt(`${name}[${value}]`), size };
    const colour = name === 'B' ? 'black' : 'white';
    if (index === 0) draft.first = colour;
    if (colour !== colourOfMove(draft, index))
      return { kind: 'outOfTurn', move, point: pointName(size, point), colour };
    draft.moves.push(point);
  }
  return null;
}

function readDraft({ properties, hasVariations, fault }: MainLine): Parsed {
  if (fault) return refuse(fault());
  const find = (wanted: string): string =>
    properties.find(({ name }) => name === wanted)?.value.trim() ?? '';
  if (find('GM') && !GAME_NUMBERS.includes(find('GM')))
    return refuse({ kind: 'otherGame', text: excerpt(`GM[${find('GM')}]`) });
  const size = find('SZ') ? parseSize(find('SZ')) : ok(guessSize(properties));
  if (!size.ok) return size;

  const draft = emptyDraft(size.value);
  draft.rule = parseRule(find('RU'));
  draft.names = { black: find('PB'), white: find('PW') };
  if (hasVariations) draft.notes.push({ kind: 'variations' });
  if (!find('SZ') && draft.size !== USUAL_SIZE)
    draft.notes.push({ kind: 'sizeAssumed', size: draft.size });

  const badSetup = readSetup(draft, properties);
  if (badSetup) return refuse(badSetup);
  // The first move settles whose turn it is. Without one the file may say, or the stones do.
  const { black, white } = draft.setup;
  draft.first =
    MOVES[find('PL').toUpperCase()] ?? (black.length === white.length + 1 ? 'white' : 'black');
  const badMove = readMoves(draft, properties);
  return badMove ? refuse(badMove) : ok(draft);
}

/** Each game is read when it is asked for: a collection may hold thousands, and some may be bad. */
export function parseSgf(text: string): Parsed<(() => Parsed)[]> {
  const games = readMainLines(text);
  return games.ok ? ok(games.value.map((game) => () => readDraft(game))) : games;
}

export function makeSgf(game: Transcript, names: Names, winner: Colour | 'draw' | null): string {
  const { size, setup } = game;
  const letter = (colour: Colour): string => (colour === 'black' ? 'B' : 'W');
  const place = (point: Point): string =>
    columnLetter(columnOf(size, point)) + columnLetter(rowOf(size, point));
  const property = (name: string, ...values: string[]): string =>
    values.some(Boolean)
      ? name + values.map((value) => `[${value.replace(/[\\\]]/g, '\\$&')}]`).join('')
      : '';

  const root = [
    `FF[4]GM[4]CA[UTF-8]AP[Recess:1]SZ[${size}]RU[${game.rule}]`,
    property('PB', names.black),
    property('PW', names.white),
    winner && property('RE', winner === 'draw' ? '0' : `${letter(winner)}+`),
    property('AB', ...setup.black.map(place)),
    property('AW', ...setup.white.map(place)),
    property('PL', letter(game.first)),
  ];
  const moves = game.moves.map(
    (point, index) => `;${letter(colourOfMove(game, index))}[${place(point)}]`,
  );
  return `(;${root.join('')}\n${moves.join('')})\n`;
}
