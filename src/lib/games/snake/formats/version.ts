import type { Maze } from '../rules/maze';

/** Of maze text and of a maze's link alike. Version 2 adds the par, keys, doors, arrows and beetles. */
export const NEWEST_VERSION = 2;

/** The oldest that can hold a maze, so that as many releases as possible open it. */
export function versionFor({ rows, par }: Maze): number {
  return par || /[^#.SE1-9]/.test(rows.join('')) ? 2 : 1;
}
