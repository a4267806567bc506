import { ok, refuse } from '$lib/core/result';
import { COLOURS, MAX_SIZE, USUAL_SIZE, type Colour, type Move } from '../rules/board';
import { colourOfMove } from '../rules/game';
import { moveName, parsePoint } from '../rules/notation';
import { resultOf } from '../tree/result';
import { chainOf, mainLine, type GameTree } from '../tree/tree';
import {
  draftThatFits,
  emptyDraft,
  parseMoves,
  parseRule,
  parseSize,
  type Draft,
  type Entry,
  type Parsed,
} from './draft';
import { splitAtHeadings, takeHeadings, takeTitle } from './headings';
import { excerpt, lineAt } from './problems';
import { makeResult, parseResult } from './result';
import { keywordsOf, makeTag, splitGames, type Section, type Tags } from './tags';

interface WrittenMove {
  point: string;
  /** The colour written before it, if any. */
  colour: Colour | null;
}

interface WrittenLine {
  moves: WrittenMove[];
  /** Whether there are moves in brackets, which are left out. */
  hasAsides: boolean;
  /** The words that say how the game ended. */
  result: string;
}

/** One piece of a list. The pieces are tried in this order, and the last takes whatever is left. */
const PIECE = new RegExp(
  [
    /(?<point>[a-z] ?\d{1,3}(?!\d)|pass\b)/,
    /https?:\S{1,200}?[=/#](?=(?:[a-z]\d\d?[,_]?){3})/, // a link that ends in moves
    /(?:#|\/\/).*|\{[^{}]*\}/, // a remark
    /(?<result>(?:1 ?[-:] ?0|0 ?[-:] ?1|(?:1[/⁄]2|0\.5) ?[-:] ?(?:1[/⁄]2|0\.5)|resign(?:s|ed)?|w[io]ns?|los(?:es|t)|draw)\b|[bw]\+[a-z]*\b|[bw]\+|获?胜|认输|超时|和棋)/,
    /第?(?<label>\d{1,3})[.):、。手]/,
    /(?<number>\d{1,3}(?!\d))/,
    /(?<black>black\b|b:|黑[棋方]?|●)|(?<white>white\b|w:|白[棋方]?|○)/,
    /(?:moves|swap)\b|交换|\s+|[\p{P}\p{Cf}|>→~`]/u,
    /(?<other>[^\s,;()]+)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

/** A Russian keyboard has letters that look just like these columns' own. */
function withLatinColumns(text: string): string {
  return text.replace(
    /[авсекмно](?=\d)/gi,
    (letter) => 'abcekmho'['авсекмно'.indexOf(letter.toLowerCase())],
  );
}

/** Finds the moves. Anything that may be a mistyped or missing move is refused, never skipped. */
function readLine(text: string, linesAbove: number): Parsed<WrittenLine> {
  const line: WrittenLine = { moves: [], hasAsides: false, result: '' };
  const lineOf = (index: number): number => linesAbove + lineAt(text, index);
  const { moves } = line;
  /** Where each open round bracket is. */
  const brackets: number[] = [];
  /** Brackets hold asides, unless the first move is in them too. */
  let asides = false;
  let colour: Colour | null = null;
  let lastLabel = 0;
  let ended = false;

  for (const { 0: piece, groups = {}, index } of text.matchAll(PIECE)) {
    const { point, result, label, number, black, white, other } = groups;
    const inAside = asides && brackets.length > 0;
    if (piece === '(') brackets.push(index);
    else if (/^\d*\)$/.test(piece)) brackets.pop();
    if (inAside) {
      line.hasAsides ||= Boolean(point);
      continue;
    }

    // Words may follow the result, as in "wins on time", but no moves.
    if (ended && !point && !/\d/.test(other ?? '')) {
      line.result += piece;
      continue;
    }

    // A number may count moves, or pairs of moves.
    const counts = [moves.length + 1, moves.length / 2 + 1].includes(Number(label ?? number));
    if (other || (number && !counts) || (point && ended)) {
      const [word] = text.slice(index, index + 64).split(/[\s,;]/);
      return refuse({ kind: 'unreadable', line: lineOf(index), text: excerpt(word) });
    }
    if (label && !counts && Number(label) > lastLabel + 1)
      return refuse({ kind: 'missingMove', line: lineOf(index), text: piece });

    if (label) lastLabel = Number(label);
    if (result) line.result = `${colour ?? ''} ${piece}`;
    // In a heading such as "Black – White" or "White wins", the colour is not the next move's.
    if (result || (colour && (black || white))) colour = null;
    else if (black || white) colour = black ? 'black' : 'white';
    if (result && moves.length > 0) ended = true;
    if (!point) continue;
    if (moves.length === 0) asides = brackets.length === 0;
    moves.push({ point: point.replace(' ', '').toLowerCase(), colour });
    colour = null;
    // One of so many must repeat a point, and the rules will say which.
    if (moves.length > MAX_SIZE ** 2) return ok(line);
  }
  return asides && brackets.length > 0
    ? refuse({ kind: 'unclosed', line: lineOf(brackets[0]), bracket: '(' })
    : ok(line);
}

function draftFromTags(tags: Tags, written: string[]): Parsed {
  const tag = (name: string): string => tags.get(name) ?? '';
  const stones = COLOURS.map((colour) => tag(`${colour}stones`).match(/[^\s,]+/g) ?? []);
  const size = tags.has('size') ? parseSize(tag('size')) : null;
  if (size && !size.ok) return size;
  const fits = (tried: number): boolean => parseMoves(tried, [...stones.flat(), ...written]).ok;
  const draft: Draft = {
    ...(size ? emptyDraft(size.value) : draftThatFits(fits)),
    rule: parseRule(tag('rule')),
    first: /white/i.test(tag('first')) ? 'white' : 'black',
    names: { black: tag('black'), white: tag('white') },
    result: parseResult(tag('result')),
    event: tag('event'),
    date: tag('date'),
  };
  for (const [index, colour] of COLOURS.entries()) {
    for (const name of stones[index]) {
      const point = parsePoint(draft.size, name);
      if (point === null) return refuse({ kind: 'badSetup', text: excerpt(name) });
      draft.setup[colour].push(point);
    }
  }
  return ok(draft);
}

function plainText(body: string): string {
  // Compatibility forms turn full-width letters, digits and commas into the plain ones.
  // Braces hold remarks, unless they hold everything.
  return withLatinColumns(body.normalize('NFKC'))
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/^\s*\{([^{}]*)\}\s*$/, '$1');
}

function withHeadingsAsTags(section: Section): Section {
  const { tags, rest } = takeHeadings(section.body);
  return { ...section, tags: new Map([...section.tags, ...tags]), body: rest };
}

function readList({ tags, body: text, linesAbove }: Section): Parsed {
  const whole = readLine(text, linesAbove);
  const { title, rest } = whole.ok ? { title: '', rest: text } : takeTitle(text);
  const line = rest === text ? whole : readLine(rest, linesAbove);
  if (!line.ok) return line;
  const written = line.value.moves;
  if (written.length === 0 && !tags.has('size')) return refuse({ kind: 'empty' });

  const words = written.map(({ point }) => point);
  const tagged = draftFromTags(tags, words);
  if (!tagged.ok) return tagged;
  const draft = tagged.value;
  const moves = parseMoves(draft.size, words);
  if (!moves.ok) return moves;
  draft.first = written.at(0)?.colour ?? draft.first;
  for (const [index, { point, colour }] of written.entries()) {
    if (colour && colour !== colourOfMove(draft, index))
      return refuse({ kind: 'outOfTurn', move: index + 1, point, colour });
  }
  if (title) draft.notes.push({ kind: 'title', text: excerpt(title) });
  if (line.value.hasAsides) draft.notes.push({ kind: 'asides' });
  return ok({
    ...draft,
    root: { children: chainOf(moves.value) },
    result: draft.result ?? parseResult(line.value.result),
    event: draft.event || title,
  });
}

/** Moves as people write them, with tags for what moves cannot say. */
export function parseMoveList(text: string): Entry[] {
  return splitGames(text)
    .flatMap((section) => splitAtHeadings({ ...section, body: plainText(section.body) }))
    .map(withHeadingsAsTags)
    .map((section) => ({ keywords: keywordsOf(section), read: () => readList(section) }));
}

/** The main line alone: variations, comments and marks need SGF. */
export function makeMoveList(tree: GameTree): string {
  const { size, rule, setup, first, moves } = mainLine(tree);
  const result = resultOf(tree);
  const list = (some: Move[]): string => some.map((move) => moveName(size, move)).join(' ');
  const tags = {
    Event: tree.event,
    Date: tree.date,
    Black: tree.names.black,
    White: tree.names.white,
    Result: result ? makeResult(result) : '',
    Rule: rule,
    Size: size !== USUAL_SIZE || moves.length === 0 ? String(size) : '',
    BlackStones: list(setup.black),
    WhiteStones: list(setup.white),
    First: first === 'black' ? '' : first,
  };
  const header = Object.entries(tags).map(([name, value]) => makeTag(name, value));
  return `${header.join('')}${list(moves)}\n`;
}
