import { createRandom } from '$lib/core/random';
import type { Trainee } from '../../training/trainee.svelte';
import { PUZZLES } from '../collection';
import type { Puzzle } from '../puzzle';
import { RUSH_MISSES, RUSH_MS, rushProgress, rushPuzzle } from '../rush';
import { missProgress, type Score, type Tried } from '../standing';
import { exerciseOf } from './task';

const STONE_MS = 200;
const PAUSE_MS = { solved: 600, wrong: 1500 };

/** One rush. Its result is stored as it grows, so leaving early loses nothing. */
export class RushRun {
  readonly date = Date.now();
  played: Puzzle[] = $state.raw([]);
  tried: Tried[] = $state.raw([]);
  readonly misses = $derived(this.tried.filter(({ score }) => score === 0).length);
  readonly solved = $derived(this.tried.length - this.misses);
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

  /** Once it is over. */
  get ending(): 'timeUp' | 'outOfLives' | 'rushEnded' {
    if (this.msLeft === 0) return 'timeUp';
    return this.misses === RUSH_MISSES ? 'outOfLives' : 'rushEnded';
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
    const scored = (score: Score): void => {
      this.tried = [...this.tried, { puzzle, score }];
      this.trainee.gain(score > 0 ? rushProgress(this) : missProgress(puzzle, Date.now()));
    };
    const ended = (how: keyof typeof PAUSE_MS): void => {
      this.#pause = setTimeout(() => this.#next(), PAUSE_MS[how]);
    };
    this.trainee.begin(exerciseOf(puzzle), { scored, ended }, STONE_MS);
  }
}
