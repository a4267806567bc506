import { parseMazeFile, type MazeFile } from '../formats/text';
import { mazeLevel } from '../rules/maze';

export interface BuiltInMaze extends MazeFile {
  level: string;
}

const files = import.meta.glob<string>('./*.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** Every text file in this folder, in the order of their names. */
export const builtInMazes: BuiltInMaze[] = Object.keys(files)
  .sort()
  .map((name) => {
    const file = parseMazeFile(files[name]);
    if (!file.ok) throw new Error(`${name}: ${file.problem.kind}`);
    return { ...file.value, level: mazeLevel(file.value.maze) };
  });

export function mazeAfter(level: string): BuiltInMaze | undefined {
  return builtInMazes.find((_, index) => builtInMazes[index - 1]?.level === level);
}
