// The ways that a maze comes into the editor, and from there to the player's own mazes.
import { refuse, type Result } from '$lib/core/result';
import { t } from '$lib/i18n';
import { readText } from '$lib/platform/files';
import { causeOf } from '$lib/records/db/database';
import { notify } from '$lib/ui/overlays/notices.svelte';
import { confirm } from '$lib/ui/overlays/question.svelte';
import type { FormatProblem } from '../formats/problem';
import { MAX_MAZE_BYTES, parseMazeText } from '../formats/text';
import { builtInIndex } from '../levels';
import { findFaults, type Maze } from '../rules/maze';
import { keptMazes, newMazeId, sameMaze } from '../levels/kept-mazes.svelte';
import { mazeTitle } from '../words';
import { BLANK, draft } from './draft.svelte';

/** Puts a maze in the editor, asking first if that would lose work. Returns whether it did. */
export async function openInEditor(maze: Maze, id = newMazeId()): Promise<boolean> {
  await keptMazes.read();
  const kept = keptMazes.list?.map(({ value }) => value) ?? [];
  const safe =
    [BLANK, maze, ...kept].some((other) => sameMaze(other, draft.maze)) ||
    builtInIndex(draft.maze) >= 0;
  if (!safe && !(await confirm('snake.mazeEditor.replacing'))) return false;
  draft.open(maze, id);
  keptMazes.seen[id] = maze;
  return true;
}

/** Keeps a maze and tells the player how that went. */
export async function keep(maze: Maze, id = newMazeId()): Promise<void> {
  try {
    const keptAs = await keptMazes.keep(maze, id, ({ title }) =>
      confirm('snake.mazeEditor.overwriting', { title: mazeTitle(title) }),
    );
    if (!keptAs) return;
    if (draft.id === id) draft.id = keptAs;
    notify(t(`snake.mazeEditor.${findFaults(maze).length === 0 ? 'kept' : 'keptUnfinished'}`));
  } catch (error) {
    notify(t('snake.mazeEditor.notKept', { cause: t(`storage.causes.${causeOf(error)}`) }));
  }
}

export async function readMazeFile(file: File): Promise<Result<Maze, FormatProblem>> {
  if (file.size > MAX_MAZE_BYTES) return refuse({ kind: 'fileTooLarge' });
  return parseMazeText(await readText(file));
}
