import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';
import { draftSchema, type Maze } from '../rules/maze';
import { newMazeId } from '../levels/kept-mazes.svelte';
import { draw, emptyRoom } from './drawing';

const UNDO_DEPTH = 200;

/** The maze in the editor, and the id of the kept maze that it is a version of. */
interface Version {
  maze: Maze;
  id: string;
}

const room = draw(emptyRoom(20, 15), 'start', { x: 3, y: 7 });
export const BLANK: Maze = { title: '', quota: 5, rows: draw(room, 'exit', { x: 19, y: 7 }) };

/** Outlives the editor's page, so trying a maze loses neither it nor its undo history. */
class Draft {
  readonly #stored = setting<Version>(
    'snake.draft',
    v.object({ maze: draftSchema, id: v.string() }),
    { maze: BLANK, id: newMazeId() },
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
    this.#move({ maze: { ...this.maze, ...changes }, id: this.id }, gesture);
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
