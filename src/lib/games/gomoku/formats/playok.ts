import { ok, refuse } from '$lib/core/result';
import { opposite, USUAL_SIZE, type Colour } from '../rules/board';
import { colourOfMove } from '../rules/game';
import { chainOf } from '../tree/tree';
import { emptyDraft, parseMoves, parseSize, type Entry, type Parsed } from './draft';
import { parseMoveList } from './move-list';
import { excerpt, lineAt } from './problems';
import { parseResult } from './result';
import { keywordsOf, splitGames, type Section } from './tags';

/** The first part of the `GameType` tag; the second is the board's size. */
const GOMOKU = '61';

const SITE = /\[Site\s+"?(?:playok|kurnik)|\[GameType\s/i;
/** The choice of a colour, or a turn without a stone, in the place of a move. */
const SWAP2 =
  /\b2\.\s*[a-z]\d+\s+(?:black|white)\s*(?:3\.|[01][-–/]|$)|\s--\s+4\.\s*(?:black|white)\b/i;
const LINK = /(?:playok\.com|kurnik\.pl)\/\S{0,40}?[?&]g=gm(?:(?:\+|%2B|%20)([^\s#&]*))?/gi;
const LINE_OF_MOVES = /^ *(?:1\. *)?[a-z]\d/im;

const TOKEN =
  /(?<stone>[a-z]\d+)|(?<choice>black|white)|(?<result>(?:1\/2|[01])[\p{Pd}−](?:1\/2|[01])|\*)|(?<none>--|[–—])|(?<number>\d+)\.|(?<remark>\{[^{}]*\})|(?<other>[^\s,;]+)/giu;

export function looksLikePlayOk(text: string): boolean {
  if (SITE.test(text) || SWAP2.test(text)) return true;
  // A link without moves may only say where the list below it came from.
  const links = [...text.matchAll(LINK)];
  return links.some(([, moves]) => moves) || (links.length > 0 && !LINE_OF_MOVES.test(text));
}

interface Turns {
  stones: string[];
  /** The colour that the first seat ended up with. */
  firstSeat: Colour;
  result: string;
}

/** The two seats take turns to write a token, and the stones alternate in colour whoever places them. */
function readTurns({ body, linesAbove }: Section): Parsed<Turns> {
  const turns: Turns = { stones: [], firstSeat: 'black', result: '' };
  // Whatever stands above the first move, or below the result, is a title.
  const start = Math.max(0, body.search(/(?<!\S)1\.\s*[a-z]\d/i));
  let count = 0;
  for (const { 0: text, groups = {}, index } of body.slice(start).matchAll(TOKEN)) {
    const { stone, choice, result, number, remark, other } = groups;
    const where = (): { line: number; text: string } => ({
      line: linesAbove + lineAt(body, start + index),
      text: excerpt(text),
    });
    if (remark || (turns.result && !stone)) continue;
    if (other || turns.result) return refuse({ kind: 'unreadable', ...where() });
    if (number && Number(number) !== count / 2 + 1)
      return refuse({ kind: 'missingMove', ...where() });
    if (result) turns.result = result;
    if (number || result) continue;

    if (stone || choice) {
      const chosen = /black/i.test(choice) ? 'black' : 'white';
      const colour = stone ? colourOfMove({ first: 'black' }, turns.stones.length) : chosen;
      turns.firstSeat = count % 2 === 0 ? colour : opposite(colour);
    }
    if (stone) turns.stones.push(stone);
    count++;
  }
  return count > 0 || turns.result ? ok(turns) : refuse({ kind: 'empty' });
}

/** The tags `Black` and `White`, and the result, speak of the seats and not of the colours. */
function readRecord(section: Section): Parsed {
  const tag = (name: string): string => section.tags.get(name) ?? '';
  const [type, written = String(USUAL_SIZE)] = (tag('gametype') || GOMOKU).split(/[,;]/);
  if (type.trim() !== GOMOKU)
    return refuse({ kind: 'otherGame', text: excerpt(`GameType ${type}`) });
  const size = parseSize(written);
  if (!size.ok) return size;
  const turns = readTurns(section);
  if (!turns.ok) return turns;
  const moves = parseMoves(size.value, turns.value.stones);
  if (!moves.ok) return moves;

  const seat = (colour: Colour): Colour =>
    turns.value.firstSeat === 'black' ? colour : opposite(colour);
  const result = parseResult(tag('result')) ?? parseResult(turns.value.result);
  return ok({
    ...emptyDraft(size.value),
    rule: 'standard',
    root: { children: chainOf(moves.value) },
    names: { black: tag(seat('black')), white: tag(seat('white')) },
    result: result && { winner: result.winner && seat(result.winner) },
    event: tag('event'),
    date: tag('date'),
  });
}

function linkEntry(moves: string | undefined): Entry {
  const [entry] = parseMoveList(moves?.replace(/black|white|--|\+/gi, ' ') ?? '');
  return moves ? entry : { keywords: '', read: () => refuse({ kind: 'linkOnly' }) };
}

/** A record, an archive of them, or links. A link holds either the moves or only a game's number. */
export function parsePlayOk(text: string): Entry[] {
  if (!SITE.test(text) && !SWAP2.test(text))
    return [...text.matchAll(LINK)].map(([, moves]) => linkEntry(moves));
  return splitGames(text).map((section) => ({
    keywords: keywordsOf(section),
    read: () => readRecord(section),
  }));
}
