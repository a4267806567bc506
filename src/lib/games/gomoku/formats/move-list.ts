import { ok, refuse } from '$lib/core/result';
import { COLOURS, USUAL_SIZE, type Point } from '../rules/board';
import { colourOfMove, type Transcript } from '../rules/game';
import { parsePoint, pointName } from '../rules/notation';
import { emptyDraft, excerpt, type Draft, type Parsed } from './draft';
import { parseRule, parseSize } from './header';
import { readLine } from './move-list-syntax';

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
