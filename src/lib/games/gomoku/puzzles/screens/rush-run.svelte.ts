import { createRandom } from '$lib/core/random';
import type { Trainee } from '../../training/trainee.svelte';
import { PUZZLES } from '../collection';
import type { Puzzle } from '../puzzle';
import { RUSH_MISSES, RUSH_MS, rushProgress, rushPuzzle } from '../rush';
import { missProgress } from '../standing';
import { exerciseOf } from './task';

const STONE_MS = 200;
const PAUSE_MS = { solved: 600, wrong: 1500 };

/** One rush. Its result is stored as it grows, so leaving early loses nothing. */
export class RushRun {
  readonly date = Date.now();
  played: Puzzle[] = $state.raw([]);
  solved = $state(0);
  misses = $state(0);
  msLeft = $state(RUSH_MS);
  over = $state(false);

  readonly #random = createRandom(this.date);
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly trainee: Pick<Trainee, 'attempt' | 'begin' | 'gain'>) {
    this.#next();
  }

  /** The clock runs only on the player's turn, so a slow device costs nothing. */
  get ticking(): boolean {
    return !this.over && this.trainee.attempt?.phase.is === 'turn';
  }

  spend(milliseconds: number): void {
    this.msLeft = Math.max(0, this.msLeft - milliseconds);
    if (this.msLeft === 0) this.stop();
  }

  stop(): void {
    this.over = true;
    clearTimeout(this.#pause);
    this.trainee.attempt?.stop();
  }

  #next(): void {
    if (this.misses === RUSH_MISSES) return this.stop();
    const puzzle = rushPuzzle(PUZZLES, this.played, this.#random);
    this.played = [...this.played, puzzle];
    const scored = (score: number): void => {
      if (score > 0) this.trainee.gain(rushProgress({ date: this.date, solved: ++this.solved }));
      else {
        this.misses++;
        this.trainee.gain(missProgress(puzzle, Date.now()));
      }
    };
    const ended = (how: keyof typeof PAUSE_MS): void => {
      this.#pause = setTimeout(() => this.#next(), PAUSE_MS[how]);
    };
    this.trainee.begin(exerciseOf(puzzle), { scored, ended }, STONE_MS);
  }
}
