import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';
import { draftSchema, type Maze } from '../rules/maze';
import { newMazeId } from '../levels/kept-mazes';
import { draw, emptyRoom } from './drawing';

const UNDO_DEPTH = 200;

/** The maze in the editor, and the id under which every version of it is kept. */
interface Sheet {
  maze: Maze;
  id: string;
}

const room = draw(emptyRoom(20, 15), 'start', { x: 3, y: 7 });
export const BLANK: Maze = { title: '', quota: 5, rows: draw(room, 'exit', { x: 19, y: 7 }) };

/** Outlives the editor's page, so trying a maze loses neither it nor its undo history. */
class Draft {
  readonly #stored = setting<Sheet>(
    'snake.draft',
    v.object({ maze: draftSchema, id: v.string() }),
    { maze: BLANK, id: newMazeId() },
  );
  #past: Sheet[] = $state.raw([]);
  #future: Sheet[] = $state.raw([]);
  #gesture: unknown;
  #futureBeforeGesture: Sheet[] = [];

  readonly maze = $derived(this.#stored.value.maze);
  readonly id = $derived(this.#stored.value.id);
  readonly canUndo = $derived(this.#past.length > 0);
  readonly canRedo = $derived(this.#future.length > 0);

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

  #travel(from: Sheet[], to: Sheet[]): [Sheet[], Sheet[]] {
    const [sheet, left] = [from.at(-1), this.#stored.value];
    if (!sheet) return [from, to];
    this.#gesture = undefined;
    this.#stored.value = sheet;
    return [from.slice(0, -1), [...to, left]];
  }

  #move(sheet: Sheet, gesture: unknown): void {
    if (JSON.stringify(sheet) === JSON.stringify(this.#stored.value)) return;
    if (gesture !== this.#gesture) {
      this.#past = [...this.#past, this.#stored.value].slice(-UNDO_DEPTH);
      this.#futureBeforeGesture = this.#future;
    }
    this.#gesture = gesture;
    this.#future = [];
    this.#stored.value = sheet;
  }
}

export const draft = new Draft();
