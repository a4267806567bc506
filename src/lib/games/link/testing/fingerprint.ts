import { seedFromText } from '$lib/core/random';
import type { Stop } from '../levels';
import { positionKey } from '../rules/board';
import { start } from '../rules/state';

/** Changes with anything in a level that would make its stored runs replay differently. */
export function fingerprintOf({ id, goal, seconds, gravity, drawing }: Stop): string {
  const { board } = start({ mode: 'journey', level: id }, 0);
  return seedFromText(
    JSON.stringify([goal, seconds, gravity, drawing, positionKey(board)]),
  ).toString(36);
}
