import { documentStore } from '$lib/records/db/documents';
import { draftSchema, type Maze } from '../rules/maze';

/** The player's own mazes, oldest first. An unfinished one may be kept too. */
export const keptMazes = documentStore('snake', 'maze', draftSchema);

export function sameMaze(a: Maze, b: Maze): boolean {
  return a.title === b.title && a.quota === b.quota && a.rows.join() === b.rows.join();
}

export function newMazeId(): string {
  const [salt] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now().toString(36)}-${salt.toString(36)}`;
}

/** Keeps a maze in place of any with that `id`, unless it is kept already. */
export async function keepMaze(maze: Maze, id: string): Promise<void> {
  const kept = await keptMazes.all();
  if (kept.some(({ value }) => sameMaze(value, maze))) return;
  await (kept.find((document) => document.id === id)?.replace(maze) ?? keptMazes.add(id, maze));
}
