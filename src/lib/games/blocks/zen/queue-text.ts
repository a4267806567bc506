import { ok, refuse, type Result } from '$lib/core/result';
import { SHAPES, type Shape } from '../rules/piece';
import { MAX_QUEUE } from '../rules/position';

export type QueueProblem = { kind: 'longQueue' } | { kind: 'noPiece'; letter: string };

/** Letters in either case or width, with or without anything but letters and digits between them. */
export function parseQueue(text: string): Result<Shape[], QueueProblem> {
  const letters =
    text
      .normalize('NFKC')
      .toUpperCase()
      .match(/[\p{L}\p{N}]/gu) ?? [];
  if (letters.length > MAX_QUEUE) return refuse({ kind: 'longQueue' });
  const queue: Shape[] = [];
  for (const letter of letters) {
    const shape = SHAPES.find((known) => known === letter);
    if (!shape) return refuse({ kind: 'noPiece', letter });
    queue.push(shape);
  }
  return ok(queue);
}
