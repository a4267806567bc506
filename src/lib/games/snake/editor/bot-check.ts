import type { Maze } from '../rules/maze';

/** A stroke changes the maze many times a second, and only its last state is worth trying. */
const PAUSE_MS = 250;

export type Verdict = { is: 'trying' | 'trapped' | 'unavailable' } | { is: 'escaped'; par: number };

/** Has the bot play a maze in a worker, until the function that it returns is called. */
export function tryWithBot(maze: Maze, tell: (verdict: Verdict) => void): () => void {
  let worker: Worker | undefined;
  const timer = setTimeout(() => {
    worker = new Worker(new URL('./par-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data: par }: MessageEvent<number | null>): void =>
      tell(par === null ? { is: 'trapped' } : { is: 'escaped', par });
    worker.onerror = (): void => tell({ is: 'unavailable' });
    worker.postMessage(maze);
  }, PAUSE_MS);
  tell({ is: 'trying' });
  return () => {
    clearTimeout(timer);
    worker?.terminate();
  };
}
