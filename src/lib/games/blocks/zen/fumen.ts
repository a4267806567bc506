// Fumen is the text in which players of this game pass fields around. Its quiz comment holds the pieces to come.
import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import { ok, refuse, type Result } from '$lib/core/result';
import { COLUMNS, GARBAGE, VISIBLE_ROWS } from '../rules/field';
import { SHAPES, type Shape } from '../rules/piece';
import { MAX_QUEUE, type Position } from '../rules/position';

export const MAX_FUMEN_LENGTH = 10_000;

export interface FumenProblem {
  kind: 'tooLong' | 'notFumen' | 'damaged' | 'tooHigh';
}

/** It may stand in an address or a sentence. Its first letter only chooses a view on the fumen site. */
const FUMEN = /[vmd](11[05]@[a-z\d+/?\s]*)/i;
const QUIZ = /^#Q=\[(?<held>\w?)\]\((?<current>\w?)\)(?<next>\w*)/;

function shapesIn(letters: string): Shape[] {
  return [...letters.toUpperCase()].flatMap((letter) => SHAPES.filter((shape) => shape === letter));
}

function positionOf(page: Page): Position {
  const { field, operation, comment } = page;
  const quiz = QUIZ.exec(comment.replace(/\s/g, ''))?.groups;
  // A quiz's piece is its answer. Any other is part of the picture.
  if (operation && !quiz) field.fill(operation, true);
  const text = field.str({ garbage: false }).replaceAll('_', '.').replaceAll('X', GARBAGE);
  return {
    rows: text
      .split('\n')
      .filter((row) => row.length === COLUMNS)
      .reverse(),
    queue: shapesIn(quiz ? quiz.current + quiz.next : '').slice(0, MAX_QUEUE),
    held: shapesIn(quiz?.held ?? '').at(0) ?? null,
  };
}

function decode(data: string): Position[] | null {
  try {
    return decoder.decode(`v${data}`).map(positionOf);
  } catch {
    return null;
  }
}

/** One position for each of its pages. */
export function parseFumen(text: string): Result<Position[], FumenProblem> {
  if (text.length > MAX_FUMEN_LENGTH) return refuse({ kind: 'tooLong' });
  const data = FUMEN.exec(text.replace(/%[2-7][\da-f]/gi, decodeURIComponent))?.[1];
  if (!data) return refuse({ kind: 'notFumen' });
  // A space ends it, unless that leaves it short: a text box makes spaces of pasted line breaks.
  const words = data.replace(/[\r\n]/g, '').split(/\s+/);
  const pages = decode(words[0]) ?? decode(words.join(''));
  if (!pages?.length) return refuse({ kind: 'damaged' });
  return pages.some(({ rows }) => rows.length > VISIBLE_ROWS)
    ? refuse({ kind: 'tooHigh' })
    : ok(pages);
}

export function makeFumen({ rows, queue, held }: Position): string {
  const cells = rows.toReversed().join('').replaceAll('.', '_').replaceAll(GARBAGE, 'X');
  const quiz = `#Q=[${held ?? ''}](${queue.at(0) ?? ''})${queue.slice(1).join('')}`;
  const comment = held || queue.length > 0 ? quiz : undefined;
  return encoder.encode([{ field: Field.create(cells), comment }]);
}
