import { ok, refuse } from '$lib/core/result';
import { COLOURS, USUAL_SIZE, type Point } from '../rules/board';
import type { Transcript } from '../rules/game';
import { parsePoint, pointName } from '../rules/notation';
import { emptyDraft, excerpt, lineAt, type Draft, type Parsed } from './draft';
import { parseRule, parseSize } from './header';

/** A line such as `[Size 19]`, which says what the moves alone cannot. */
const TAG = /^[ \t]*\[([a-z]{2,20}) ([^\]\r\n]*)\]/gim;

/** One piece of a list. The pieces are tried in this order, and the last takes whatever is left. */
const PIECE = new RegExp(
  [
    /(?<point>[a-z] ?\d{1,3}(?!\d))/,
    /(?:#|\/\/).*/, // a remark
    /\b(?:1-0|0-1|1\/2-1\/2)(?=\s*$)/, // a result
    /第?\d{1,3}[.):、。手]/, // a move's number
    /(?<number>\d{1,3}(?!\d))/,
    /(?:black|white|moves)\b|[黑白]棋?/,
    /[\s\p{P}\p{Cf}|>→~]/u,
    /(?<other>[^\s,;]+)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

/** Finds the points' names. Anything that may be a mistyped move is refused, never skipped. */
function findNames(text: string): Parsed<string[]> {
  const names: string[] = [];
  for (const { groups = {}, index } of text.matchAll(PIECE)) {
    if (groups.point) names.push(groups.point.replace(' ', '').toLowerCase());
    // A bare number may count moves, or pairs of moves.
    const counts = [names.length + 1, names.length / 2 + 1].includes(Number(groups.number));
    if (groups.other || (groups.number && !counts)) {
      const [word] = text.slice(index, index + 64).split(/[\s,;]/);
      return refuse({ kind: 'unreadable', line: lineAt(text, index), text: excerpt(word) });
    }
  }
  return ok(names);
}

function draftFromTags(tags: Map<string, string>): Parsed {
  const size = parseSize(tags.get('size') ?? String(USUAL_SIZE));
  if (!size.ok) return size;
  const draft: Draft = { ...emptyDraft(size.value), rule: parseRule(tags.get('rule') ?? '') };
  if (/white/i.test(tags.get('first') ?? '')) draft.first = 'white';
  for (const colour of COLOURS) {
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
  const text = typed.normalize('NFKC');
  const tags = new Map([...text.matchAll(TAG)].map(([, tag, value]) => [tag.toLowerCase(), value]));
  const draft = draftFromTags(tags);
  if (!draft.ok) return draft;
  const names = findNames(text.replace(TAG, ''));
  if (!names.ok) return names;
  if (names.value.length === 0 && !tags.has('size')) return refuse({ kind: 'empty' });

  const { size, moves } = draft.value;
  for (const name of names.value) {
    const point = parsePoint(size, name);
    if (point === null)
      return refuse({ kind: 'offBoard', move: moves.length + 1, point: name, size });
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
