// Carries the position of a Zen run to the editor.
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { MAX_QUEUE, rowsOf, type Position } from '../rules/position';
import type { State } from '../rules/state';

let waiting: Position | null = null;

export function editRun({ field, falling, queue, held }: State): Promise<void> {
  const inView = [falling.piece, ...queue.next].map(({ shape }) => shape);
  waiting = {
    rows: rowsOf(field),
    queue: [...inView, ...(queue.bag ?? [])].slice(0, MAX_QUEUE),
    held,
  };
  return goto(resolve('/blocks/editor/'));
}

export function takeHandedOver(): Position | null {
  const position = waiting;
  waiting = null;
  return position;
}
