import { parseMazeText } from '../formats/text';
import { mazeLevel, type Maze } from '../rules/maze';

const files = import.meta.glob<string>('./*.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** Every text file in this folder, in the order of their names. */
export const builtInMazes: Maze[] = Object.keys(files)
  .sort()
  .map((name) => {
    const maze = parseMazeText(files[name]);
    if (!maze.ok) throw new Error(`${name}: ${maze.problem.kind}`);
    return maze.value;
  });

/** A maze's place among the built-in ones, whatever its title, or -1. */
export function builtInIndex(maze: Maze): number {
  return builtInMazes.map(mazeLevel).indexOf(mazeLevel(maze));
}

export function mazeAfter(maze: Maze): Maze | undefined {
  const index = builtInIndex(maze);
  return index < 0 ? undefined : builtInMazes[index + 1];
}
