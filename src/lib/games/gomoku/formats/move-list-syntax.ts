import { ok, refuse } from '$lib/core/result';
import { MAX_SIZE, type Colour } from '../rules/board';
import { excerpt, lineAt, type Parsed } from './draft';

export interface WrittenMove {
  point: string;
  /** The colour written before it, if any. */
  colour: Colour | null;
}

export interface WrittenLine {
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
export function readLine(text: string): Parsed<WrittenLine> {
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
