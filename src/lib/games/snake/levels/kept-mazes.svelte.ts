import { causeOf, type StorageFailure } from '$lib/records/db/database';
import { documentStore, type StoredDocument } from '$lib/records/db/documents';
import { builtInMazes } from '.';
import { draftSchema, findFaults, mazeLevel, type Maze } from '../rules/maze';

const store = documentStore('snake', 'maze', draftSchema);

export function sameMaze(a: Maze, b: Maze): boolean {
  return a.title === b.title && a.quota === b.quota && a.rows.join() === b.rows.join();
}

/** Ids sort by age. */
export function newMazeId(): string {
  const [salt] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now().toString(36)}-${salt.toString(36)}`;
}

/** The player's own mazes, as this tab knows them. An unfinished one may be kept too. */
export class KeptMazes {
  /** Oldest first. Null until they are read, and if they could not be. */
  list: StoredDocument<Maze>[] | null = $state.raw(null);
  failure: StorageFailure | null = $state(null);

  /** The built-in mazes, and then the kept ones that can be played. */
  readonly playable = $derived([
    ...builtInMazes,
    ...(this.list ?? [])
      .map(({ value }) => value)
      .filter((maze) => !builtInMazes.some((other) => sameMaze(maze, other)))
      .filter((maze) => findFaults(maze).length === 0),
  ]);

  /** By id, the version that the player opened or kept during this visit. */
  readonly seen: Record<string, Maze | undefined> = {};
  /** Mazes are kept one at a time, so the second tap of a double tap finds the first's. */
  #keeping: Promise<unknown> = Promise.resolve();

  async read(): Promise<void> {
    try {
      [this.list, this.failure] = [await store.all(), null];
    } catch (error) {
      [this.list, this.failure] = [null, causeOf(error)];
    }
  }

  /** What to offer for a maze that may have been changed or deleted since it was played. */
  latest(maze: Maze): Maze {
    if (!this.list || this.playable.some((other) => sameMaze(maze, other))) return maze;
    return this.playable.find(({ title }) => title === maze.title) ?? this.playable[0];
  }

  /** For a maze that was kept before the bot had found its par. If that fails, it stays as it was. */
  givePar(maze: Maze): Promise<unknown> {
    const write = async (): Promise<void> => {
      const twin = (await store.all()).find(({ value }) => sameMaze(value, maze) && !value.par);
      if (!twin) return;
      await twin.replace(maze);
      await this.read();
    };
    return (this.#keeping = this.#keeping.then(write).catch(() => {}));
  }

  /**
   * Keeps a drawing that began as the maze `id`, and gives the id that it has now. One both redrawn
   * and renamed is a new maze. Replacing a version not `seen` takes the player's word, or gives null.
   */
  keep(maze: Maze, id: string, ask: (old: Maze) => Promise<boolean>): Promise<string | null> {
    const write = async (): Promise<string | null> => {
      const kept = await store.all();
      const twin = kept.find(({ value }) => sameMaze(value, maze));
      if (twin) return twin.id;
      const old = kept.find((document) => document.id === id);
      if (!old || (old.value.title !== maze.title && mazeLevel(old.value) !== mazeLevel(maze))) {
        return (await store.add(old ? newMazeId() : id, maze)).id;
      }
      const seen = this.seen[id];
      if (!(seen && sameMaze(seen, old.value)) && !(await ask(old.value))) return null;
      await old.replace(maze);
      return id;
    };
    const keeping = this.#keeping.then(write).then(async (keptAs) => {
      if (keptAs) this.seen[keptAs] = maze;
      await this.read();
      return keptAs;
    });
    this.#keeping = keeping.catch(() => {});
    return keeping;
  }

  /** Gives the cause if it could not. A maze that another tab has changed since it was listed stays. */
  remove({ id, value }: StoredDocument<Maze>): Promise<StorageFailure | null> {
    const write = async (): Promise<StorageFailure | null> => {
      // It may have been given its par since, which is no change of the player's.
      const current = await store.get(id);
      if (current && sameMaze(current.value, value)) await current.remove();
      await this.read();
      return this.list?.some((kept) => kept.id === id) ? 'conflict' : null;
    };
    return (this.#keeping = this.#keeping.then(write).catch(causeOf));
  }
}

export const keptMazes = new KeptMazes();
