import { ok, refuse } from '$lib/core/result';
import { pointAt, type Point } from '../rules/board';
import { chainOf } from '../tree/tree';
import { emptyDraft, parseRule, parseSize, type Parsed } from './draft';
import { excerpt } from './problems';

const MOVE = /^(-?\d+)\s*,\s*(-?\d+)(?:\s*,\s*-?\d+)?$/;
/** Gomocup's newer files end with the result and the league, as in `1,Renju`. */
const LEAGUE = /^-?\d,([a-z][^,]*)$/i;
const RESULT = /^-?\d$/;

const HEADER = /^[ \t]*piskvor[a-z]* ?\d+(?: ?x ?\d+)?[ \t]*(?:[,;]|$)/im;

export function looksLikePsq(text: string): boolean {
  return HEADER.test(text);
}

/** Piskvork's format: a header, one `x,y,milliseconds` a move, then the engines and a result. */
export function parsePsq(text: string): Parsed {
  const rows = text
    .split('\n')
    .map((line, index) => ({ line: index + 1, text: line.trim().replace(/[,;]{2,9}$/, '') }))
    .filter(({ text }) => text !== '');
  const [header, ...lines] = rows.slice(rows.findIndex((row) => HEADER.test(row.text)));
  const [board, , starter = '0'] = header.text.split(/[,;]/);
  const size = parseSize(board.replace(/^[a-z]+/i, ''));
  if (!size.ok) return size;

  const draft = emptyDraft(size.value);
  const lastMove = lines.findLastIndex(({ text }) => MOVE.test(text));
  const names: string[] = [];
  const moves: Point[] = [];
  for (const [index, { line, text }] of lines.entries()) {
    const move = MOVE.exec(text);
    const league = LEAGUE.exec(text);
    if (move) {
      const point = pointAt(draft.size, Number(move[1]) - 1, Number(move[2]) - 1);
      if (point === null) {
        const written = excerpt(`${move[1]},${move[2]}`);
        return refuse({ kind: 'offBoard', move: index + 1, point: written, size: draft.size });
      }
      moves.push(point);
    } else if (index < lastMove || (!league && /^\d+\s*[,;\t]/.test(text))) {
      return refuse({ kind: 'unreadable', line, text: excerpt(text) });
    } else if (league) draft.rule = parseRule(league[1]);
    else if (!RESULT.test(text)) names.push(text.replace(/\.(exe|zip)$/i, ''));
  }
  // The header ends with the player who starts, counted from 0.
  const [one = '', other = ''] = names;
  const [black, white] = starter.trim() === '1' ? [other, one] : [one, other];
  return ok({ ...draft, root: { children: chainOf(moves) }, names: { black, white } });
}
