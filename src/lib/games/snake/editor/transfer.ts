// The ways that a maze comes into the editor, and from there to the player's own mazes.
import { refuse, type Result } from '$lib/core/result';
import { t } from '$lib/i18n';
import { readText } from '$lib/platform/files';
import { causeOf } from '$lib/records/db/database';
import { lastOptions } from '$lib/shell/setup/start';
import { confirm } from '$lib/ui/overlays/question.svelte';
import type { FormatProblem } from '../formats/problem';
import { MAX_MAZE_BYTES, parseMazeText } from '../formats/text';
import { builtInIndex } from '../levels';
import { findFaults, type Maze } from '../rules/maze';
import { keptMazes, newMazeId, sameMaze } from '../levels/kept-mazes.svelte';
import type { Options } from '../rules/options';
import { choicesOf } from '../setup/choices';
import view from '../view';
import { mazeTitle } from '../words';
import { BLANKS, draft } from './draft.svelte';

/** Puts a maze in the editor, asking first if that would lose work. Returns whether it did. */
export async function openInEditor(maze: Maze, keptAs?: string): Promise<boolean> {
  await keptMazes.read();
  const kept = keptMazes.list?.map(({ value }) => value) ?? [];
  const safe =
    [...BLANKS, maze, ...kept].some((other) => sameMaze(other, draft.maze)) ||
    builtInIndex(draft.maze) >= 0;
  if (!safe && !(await confirm('snake.mazeEditor.replacing'))) return false;
  const id =
    keptAs ?? keptMazes.list?.find(({ value }) => sameMaze(value, maze))?.id ?? newMazeId();
  draft.open(maze, id);
  keptMazes.seen[id] = maze;
  return true;
}

/** Has the set-up page open on Mazes, with this one picked. */
export function leadToMazes(maze?: Maze): void {
  const last = lastOptions(view);
  const choices = choicesOf(last.value as Options);
  last.value = { mode: 'maze', speed: choices.speed, maze: maze ?? choices.maze };
}

/** How keeping a maze went, in the player's words. It has an `id` if it was kept. */
export interface Keeping {
  maze: Maze;
  text: string;
  id?: string;
}

/** Gives nothing if the player thought better of it. */
export async function keep(maze: Maze, id = newMazeId()): Promise<Keeping | undefined> {
  try {
    const keptAs = await keptMazes.keep(maze, id, ({ title }) =>
      confirm('snake.mazeEditor.overwriting', { title: mazeTitle(title) }),
    );
    if (!keptAs) return undefined;
    if (draft.id === id) draft.id = keptAs;
    const isPlayable = findFaults(maze).length === 0;
    if (isPlayable) leadToMazes(maze);
    return {
      maze,
      id: keptAs,
      text: t(`snake.mazeEditor.${isPlayable ? 'kept' : 'keptUnfinished'}`),
    };
  } catch (error) {
    const cause = t(`storage.causes.${causeOf(error)}`);
    return { maze, text: t('snake.mazeEditor.notKept', { cause }) };
  }
}

export async function readMazeFile(file: File): Promise<Result<Maze, FormatProblem>> {
  if (file.size > MAX_MAZE_BYTES) return refuse({ kind: 'fileTooLarge' });
  return parseMazeText(await readText(file));
}
