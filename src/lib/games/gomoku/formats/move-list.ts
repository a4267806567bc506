import { ok, refuse } from '$lib/core/result';
import { COLOURS, MAX_SIZE, USUAL_SIZE, type Colour, type Point } from '../rules/board';
import { colourOfMove, type Transcript } from '../rules/game';
import { parsePoint, pointName } from '../rules/notation';
import { emptyDraft, parseRule, parseSize, type Draft, type Parsed } from './draft';
import { excerpt, lineAt } from './problems';

interface WrittenMove {
  point: string;
  /** The colour written before it, if any. */
  colour: Colour | null;
}

interface WrittenLine {
  moves: WrittenMove[];
  hasVariations: boolean;
}

/** One piece of a list. The pieces are tried in this order, and the last takes whatever is left. */
const PIECE = new RegExp(
  [
    /(?<point>[a-z] ?\d{1,3}(?!\d))/,
    /https?:\S{1,200}?[=/#](?=(?:[a-z]\d\d?[,_]?){3})/, // a link that ends in moves
    /(?:#|\/\/).*|\{[^{}]*\}/, // a remark
    /(?<result>(?:1[-:]0|0[-:]1|(?:1[/⁄]2|0\.5)[-:](?:1[/⁄]2|0\.5)|[bw]\+r?|resign(?:s|ed)?|w[io]ns?|draw)\b|获?胜|认输|和棋)/,
    /第?(?<label>\d{1,3})[.):、。手]/,
    /(?<number>\d{1,3}(?!\d))/,
    /(?<black>black\b|b:|黑[棋方]?|●)|(?<white>white\b|w:|白[棋方]?|○)/,
    /(?:moves|swap)\b|交换|[\s\p{P}\p{Cf}|>→~]/u,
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
function readLine(text: string): Parsed<WrittenLine> {
  const line: WrittenLine = { moves: [], hasVariations: false };
  const { moves } = line;
  /** Where each open round bracket is. */
  const brackets: number[] = [];
  /** Brackets hold asides, unless the first move is in them too. */
  let asides = false;
  let colour: Colour | null = null;
  let lastLabel = 0;
  let ended = false;

  for (const { 0: piece, groups = {}, index } of withLatinColumns(text).matchAll(PIECE)) {
    const { point, result, label, number, black, white, other } = groups;
    const inAside = asides && brackets.length > 0;
    if (piece === '(') brackets.push(index);
    else if (/^\d*\)$/.test(piece)) brackets.pop();
    if (inAside) {
      line.hasVariations ||= Boolean(point);
      continue;
    }

    // A number may count moves, or pairs of moves.
    const counts = [moves.length + 1, moves.length / 2 + 1].includes(Number(label ?? number));
    if (other || (number && !counts) || (point && ended)) {
      const [word] = text.slice(index, index + 64).split(/[\s,;]/);
      return refuse({ kind: 'unreadable', line: lineAt(text, index), text: excerpt(word) });
    }
    if (label && !counts && Number(label) > lastLabel + 1)
      return refuse({ kind: 'missingMove', line: lineAt(text, index), text: piece });

    if (label) lastLabel = Number(label);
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
    ? refuse({ kind: 'unclosed', line: lineAt(text, brackets[0]), bracket: '(' })
    : ok(line);
}

/** A line such as `[Size 19]`, which says what the moves alone cannot. */
const TAG = /^[ \t]*\[([a-z]{2,20}) ([^\]\r\n]*)\]/gim;

/** A line such as `Black: Ann`. With a digit in it, it may be a move instead. */
const PLAYER = /^(black|white|[黑白][棋方]) ?:([^\d\r\n]{3,40}|[^\w\r\n]{2})$/gim;

function readTags(text: string): Map<string, string> {
  return new Map(
    [...text.matchAll(TAG), ...text.matchAll(PLAYER)].map(([, tag, value]) => [
      tag.toLowerCase().replace(/黑./, 'black').replace(/白./, 'white'),
      value.trim().replace(/^"(.*)"$/, '$1'),
    ]),
  );
}

function draftFromTags(tags: Map<string, string>): Parsed {
  const size = parseSize(tags.get('size') ?? String(USUAL_SIZE));
  if (!size.ok) return size;
  const draft: Draft = { ...emptyDraft(size.value), rule: parseRule(tags.get('rule') ?? '') };
  if (/white/i.test(tags.get('first') ?? '')) draft.first = 'white';
  for (const colour of COLOURS) {
    draft.names[colour] = tags.get(colour) ?? '';
    for (const name of tags.get(`${colour}stones`)?.match(/[^\s,]+/g) ?? []) {
      const point = parsePoint(draft.size, name);
      if (point === null) return refuse({ kind: 'badSetup', text: excerpt(name) });
      draft.setup[colour].push(point);
    }
  }
  return ok(draft);
}

export function parseMoveList(typed: string): Parsed {
  // Compatibility forms turn full-width letters, digits and commas into the plain ones.
  // Braces hold remarks, unless they hold everything.
  const text = typed.normalize('NFKC').replace(/^\s*\{([^{}]*)\}\s*$/, '$1');
  const tags = readTags(text);
  const draft = draftFromTags(tags);
  if (!draft.ok) return draft;
  const line = readLine(text.replace(TAG, '').replace(PLAYER, ''));
  if (!line.ok) return line;
  const written = line.value.moves;
  if (written.length === 0 && !tags.has('size')) return refuse({ kind: 'empty' });

  const { size, moves, notes } = draft.value;
  if (line.value.hasVariations) notes.push({ kind: 'variations' });
  draft.value.first = written.at(0)?.colour ?? draft.value.first;
  for (const [index, { point: name, colour }] of written.entries()) {
    const where = { move: index + 1, point: name };
    const point = parsePoint(size, name);
    if (point === null) return refuse({ kind: 'offBoard', ...where, size });
    if (colour && colour !== colourOfMove(draft.value, index))
      return refuse({ kind: 'outOfTurn', ...where, colour });
    moves.push(point);
  }
  return draft;
}

/** An ordinary game is its moves and nothing else, so that any other program can read it. */
export function makeMoveList({ size, rule, setup, first, moves }: Transcript): string {
  const list = (points: Point[]): string => points.map((point) => pointName(size, point)).join(' ');
  const lines = [
    (size !== USUAL_SIZE || moves.length === 0) && `[Size ${size}]`,
    rule !== 'freestyle' && `[Rule ${rule}]`,
    setup.black.length > 0 && `[BlackStones ${list(setup.black)}]`,
    setup.white.length > 0 && `[WhiteStones ${list(setup.white)}]`,
    first !== 'black' && `[First ${first}]`,
    list(moves),
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
