import { ok, refuse } from '$lib/core/result';
import { pointAt } from '../rules/board';
import { emptyDraft, parseRule, parseSize, type Parsed } from './draft';
import { excerpt } from './problems';

const MOVE = /^(-?\d+)\s*,\s*(-?\d+)(?:\s*,\s*-?\d+)?$/;
/** Gomocup's newer files end with the result and the league, as in `1,Renju`. */
const LEAGUE = /^-?\d,([a-z][^,]*)$/i;
const RESULT = /^-?\d$/;

export function looksLikePsq(text: string): boolean {
  return /^\s*piskvor/i.test(text);
}

/** Piskvork's format: a header, one `x,y,milliseconds` a move, then the engines and a result. */
export function parsePsq(text: string): Parsed {
  const [header, ...lines] = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: index + 1, text: line.trim() }))
    .filter(({ text }) => text !== '');
  const size = parseSize(header.text.split(',')[0].replace(/^[a-z]+/i, ''));
  if (!size.ok) return size;

  const draft = emptyDraft(size.value);
  const lastMove = lines.findLastIndex(({ text }) => MOVE.test(text));
  const names: string[] = [];
  for (const [index, { line, text }] of lines.entries()) {
    const move = MOVE.exec(text);
    const league = LEAGUE.exec(text);
    if (move) {
      const point = pointAt(draft.size, Number(move[1]) - 1, Number(move[2]) - 1);
      if (point === null) {
        const written = excerpt(`${move[1]},${move[2]}`);
        return refuse({ kind: 'offBoard', move: index + 1, point: written, size: draft.size });
      }
      draft.moves.push(point);
    } else if (index < lastMove || (!league && /^\d+\s*[,;\t]/.test(text))) {
      return refuse({ kind: 'unreadable', line, text: excerpt(text) });
    } else if (league) draft.rule = parseRule(league[1]);
    else if (!RESULT.test(text)) names.push(text.replace(/\.(exe|zip)$/i, ''));
  }
  return ok({ ...draft, names: { black: names[0] ?? '', white: names[1] ?? '' } });
}
