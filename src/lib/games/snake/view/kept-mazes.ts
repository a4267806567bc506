import { shelf } from '$lib/records/documents';
import { draftSchema, type Maze } from '../rules/maze';

/** The player's own mazes, oldest first. An unfinished one may be kept too. */
export const keptMazes = shelf('snake', 'maze', draftSchema);

export function sameMaze(a: Maze, b: Maze): boolean {
  return a.title === b.title && a.quota === b.quota && a.rows.join() === b.rows.join();
}

/** Keeps a maze in place of the one with `id`, or else as a new one. Returns its id. */
export async function keepMaze(maze: Maze, id: string | null): Promise<string> {
  const twin = (await keptMazes.all()).find(({ value }) => sameMaze(value, maze));
  const [salt] = crypto.getRandomValues(new Uint32Array(1));
  const place = twin?.id ?? id ?? `${Date.now().toString(36)}-${salt.toString(36)}`;
  await keptMazes.put(place, maze);
  return place;
}
