// What people write above a list of moves: a title, and lines such as `Black: Ann`.
import type { Section, Tags } from './tags';

/** A heading such as `Black: Player 1`. Two may share a line. */
const HEADING_NAMES = 'black|white|result|date|event|rules?|size|[黑白][棋方]';
const HEADING = new RegExp(
  `(?<=^|[\\s,;])(?<!- )(${HEADING_NAMES}) ?:(.{1,400}?)(?=[,;]?[ \\t](?:${HEADING_NAMES}) ?:|$)`,
  'gim',
);
/** A word that is a move, or may be a mistyped one. */
const MOVE_WORD = /(?<![a-z\d])[a-z]{1,2}\d{1,3}(?!\d)/i;
const LONE_MOVE = /^\W{0,9}(?:[a-z]{0,2} ?\d{1,3}|pass|resigns?)\W*$/i;

function mayHoldMove(text: string): boolean {
  return MOVE_WORD.test(text) || LONE_MOVE.test(text);
}

/** A point after a colour. `P1` and `P2` there are the players. */
const COLOURED_POINT =
  /(?:black|white|[黑白][棋方]) ?:.{0,400}?(?<![a-z\d])(?!p[12]\b)[a-z] ?\d\d?(?!\d)/i;

function tagName(written: string): string {
  return written
    .toLowerCase()
    .replace(/黑./, 'black')
    .replace(/白./, 'white')
    .replace('rules', 'rule');
}

/** Gives the text without its headings. One that may hold a move, or contradicts another, stays. */
export function takeHeadings(text: string): { tags: Tags; rest: string } {
  // Where no colour has a point after it, a word such as `ab12` is a name and no mistyped move.
  const coloursMove = COLOURED_POINT.test(text);
  const isNoName = (value: string): boolean =>
    /^(?:pass|resigns?)?[.,;]?$/i.test(value) || (coloursMove && mayHoldMove(value));
  const tags: Tags = new Map();
  const rest = text.replace(HEADING, (heading, writtenName: string, writtenValue: string) => {
    const [name, value] = [tagName(writtenName), writtenValue.trim()];
    const holdsMove =
      name === 'black' || name === 'white' ? isNoName(value) : MOVE_WORD.test(value);
    if (holdsMove || (tags.get(name) ?? value) !== value) return heading;
    tags.set(name, value);
    return '';
  });
  return { tags, rest };
}

const GAME_NUMBER = /^ *(?:game #?\d|第\d+[局盘])/i;

/** The heading that a line begins with, if any. `Game 2` counts as one. */
function leadingHeading(line: string): string | undefined {
  if (GAME_NUMBER.test(line)) return 'game';
  if (line.trimStart().search(HEADING) !== 0) return undefined;
  const [first] = takeHeadings(line).tags.keys();
  return first;
}

/** The games of a collection each begin as the first does, with `Game 1` or a line such as `Black: Ann`. */
export function splitAtHeadings(section: Section): Section[] {
  const lines = section.body.split('\n');
  const headings = lines.map(leadingHeading);
  const holdsMoves = lines.map((line, index) => !headings[index] && MOVE_WORD.test(line));
  const opener = headings.slice(0, holdsMoves.indexOf(true)).find(Boolean);
  const lastMoves = holdsMoves.lastIndexOf(true);
  const repeats = [...headings.keys()].filter(
    (index) => opener && headings[index] === opener && index < lastMoves,
  );
  const starts = [0, ...repeats.slice(1)];
  return starts.map((start, game) => ({
    tags: section.tags,
    body: lines.slice(start, starts[game + 1]).join('\n'),
    linesAbove: section.linesAbove + start,
  }));
}

/** A line such as `Opening D4` or `U18 Cup`: it begins with a word, and only one of its words is like a move. */
function isCaption(line: string): boolean {
  return (
    /^ *(?!black|white)(?:\p{L}{3}|[u-z]\d+ )/iu.test(line) && line.split(MOVE_WORD).length === 2
  );
}

/** The moves begin at the number 1, at the centre below a caption, or at the first line that may hold one. */
function firstLineOfMoves(lines: string[]): number {
  const numbered = lines.findIndex((line) => /^ *1[.)] *[a-z]\d/i.test(line));
  if (numbered > 0) return numbered;
  const afterCaptions = lines.findIndex((line) => mayHoldMove(line) && !isCaption(line));
  if (/^ *h8(?!\d)/i.test(lines[afterCaptions] ?? '')) return afterCaptions;
  return Math.max(0, lines.findIndex(mayHoldMove));
}

/** What a table or a chat puts above the moves: the columns' names, their separator, a code fence. */
const NO_TITLE = /^(?:sep=|```)|\bblack\W{1,9}white\W{0,9}$/i;

/** The lines above the moves, and the text with those lines left empty. */
export function takeTitle(text: string): { title: string; rest: string } {
  const lines = text.split('\n');
  const count = firstLineOfMoves(lines);
  const title = lines
    .slice(0, count)
    .filter((line) => !NO_TITLE.test(line))
    .join(' ')
    .replace(/[\s,;]+/g, ' ')
    .trim();
  return { title, rest: '\n'.repeat(count) + lines.slice(count).join('\n') };
}
