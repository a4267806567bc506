import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';
import type { Point } from '../rules/board';
import { draftSchema, mazeLevel, type Maze } from '../rules/maze';
import { newMazeId } from '../levels/kept-mazes.svelte';
import { draw, emptyRoom } from './drawing';

const UNDO_DEPTH = 200;

/** The maze in the editor, and the id of the kept maze that it is a version of. */
interface Version {
  maze: Maze;
  id: string;
}

function room(width: number, height: number, start: Point, exit: Point): Maze {
  const rows = draw(draw(emptyRoom(width, height), 'start', start), 'exit', exit);
  return { title: '', quota: 5, rows };
}

/** A wide one and a tall one. */
export const BLANKS = [
  room(20, 15, { x: 3, y: 7 }, { x: 19, y: 7 }),
  room(15, 17, { x: 7, y: 13 }, { x: 7, y: 0 }),
];

/** A new maze, which lies as the window does. */
export function blank(): Maze {
  return BLANKS[Number(innerHeight > innerWidth)];
}

/** Outlives the editor's page, so trying a maze loses neither it nor its undo history. */
class Draft {
  readonly #stored = setting<Version>(
    'snake.draft',
    v.object({ maze: draftSchema, id: v.string() }),
    { maze: blank(), id: newMazeId() },
  );
  #past: Version[] = $state.raw([]);
  #future: Version[] = $state.raw([]);
  #gesture: unknown;
  #futureBeforeGesture: Version[] = [];

  readonly maze = $derived(this.#stored.value.maze);
  readonly canUndo = $derived(this.#past.length > 0);
  readonly canRedo = $derived(this.#future.length > 0);

  get id(): string {
    return this.#stored.value.id;
  }

  set id(id: string) {
    if (id !== this.id) this.#stored.value = { maze: this.maze, id };
  }

  /** Changes in a row with the same `gesture`, such as one stroke's, are undone as one. */
  change(changes: Partial<Maze>, gesture: unknown): void {
    const maze = { ...this.maze, ...changes };
    if (mazeLevel(maze) !== mazeLevel(this.maze)) delete maze.par;
    this.#move({ maze, id: this.id }, gesture);
  }

  /** It follows from the drawing, and so is no step to undo. */
  setPar(par: number): void {
    this.#stored.value = { maze: { ...this.maze, par }, id: this.id };
  }

  open(maze: Maze, id: string): void {
    this.#move({ maze, id }, Symbol());
  }

  /** Takes back a gesture that turned out to be something else, such as the start of a pinch. */
  cancel(gesture: unknown): void {
    if (gesture !== this.#gesture) return;
    this.undo();
    this.#future = this.#futureBeforeGesture;
  }

  undo(): void {
    [this.#past, this.#future] = this.#travel(this.#past, this.#future);
  }

  redo(): void {
    [this.#future, this.#past] = this.#travel(this.#future, this.#past);
  }

  #travel(from: Version[], to: Version[]): [Version[], Version[]] {
    const [version, left] = [from.at(-1), this.#stored.value];
    if (!version) return [from, to];
    this.#gesture = undefined;
    this.#stored.value = version;
    return [from.slice(0, -1), [...to, left]];
  }

  #move(version: Version, gesture: unknown): void {
    if (JSON.stringify(version) === JSON.stringify(this.#stored.value)) return;
    if (gesture !== this.#gesture) {
      this.#past = [...this.#past, this.#stored.value].slice(-UNDO_DEPTH);
      this.#futureBeforeGesture = this.#future;
    }
    this.#gesture = gesture;
    this.#future = [];
    this.#stored.value = version;
  }
}

export const draft = new Draft();
