import { untrack } from 'svelte';
import { EngineClient } from '../bot/client';
import type { Fault, Line, MoveReview } from '../engine/coach/advice';
import { positionOf, type Position } from '../engine/position';
import { playOut, type Transcript } from '../rules/game';
import { showAnalysis } from '../settings';
import type { Study } from './study.svelte';

/** Someone who is stepping through a game starts no search at the moves that they pass. */
const SETTLE_MS = 120;

/** The engine knows only legal play, so a closing foul is left out. */
function legalPart(game: Transcript): Transcript {
  const played = playOut(game);
  return played.ok ? game : { ...game, moves: game.moves.slice(0, played.problem.move - 1) };
}

/** How many moves two games share from their start. */
function sharedMoves(one: Transcript, other: Transcript): number {
  if (one.rule !== other.rule) return 0;
  const differs = one.moves.findIndex((move, index) => move !== other.moves[index]);
  return differs < 0 ? one.moves.length : differs;
}

/**
 * What the engine says of a study: the best lines on the board, and a review of each move of the game.
 * Both searches live in effects, and rest while `watching` is false. Create it while a component initialises.
 */
export class Coach {
  lines: Line[] = $state.raw([]);
  /** One for each move of `reviewed`, as they arrive. */
  reviews: MoveReview[] = $state.raw([]);
  reviewed: Transcript;
  /** The engine failed even after being restarted. Clear it to try again. */
  lost = $state(false);

  readonly #study: Study;
  // A worker each, so that neither waits for the other.
  readonly #analyst = new EngineClient();
  readonly #reviewer = new EngineClient();

  constructor(study: Study, watching: () => boolean) {
    this.#study = study;
    this.reviewed = $state.raw(legalPart(study.mainLine));
    // Strings, so that a new comment does not count as a new position or game.
    const position = $derived(
      showAnalysis.value && !study.game.ending && JSON.stringify(positionOf(study.game)),
    );
    const game = $derived(JSON.stringify(study.mainLine));
    const working = $derived(watching() && !this.lost);

    $effect.pre(() => {
      void position;
      this.lines = [];
    });
    $effect.pre(() => {
      void game;
      untrack(() => this.#keepSharedReviews());
    });
    $effect(() => {
      if (position && working)
        return this.#search((signal) => this.#analyse(positionOf(study.game), signal));
    });
    $effect(() => {
      if (game && working) return this.#search((signal) => this.#review(signal));
    });
    $effect(() => () => [this.#analyst, this.#reviewer].forEach((engine) => engine.dispose()));
  }

  /** The review of the last move on the board, if that move is the game's own. */
  get review(): MoveReview | null {
    return this.#study.inVariation ? null : (this.reviews[this.#study.step - 1] ?? null);
  }

  get fault(): Fault | null {
    return this.review?.fault ?? null;
  }

  /** The step of the next marked move, going round to the first after the last. */
  get nextFault(): number | null {
    const steps = this.reviews.flatMap(({ fault }, index) => (fault ? [index + 1] : []));
    const here = this.#study.stepInGame + Number(this.#study.inVariation);
    return steps.find((step) => step > here) ?? steps.find((step) => step < here) ?? null;
  }

  #keepSharedReviews(): void {
    const game = legalPart(this.#study.mainLine);
    this.reviews = this.reviews.slice(0, sharedMoves(game, this.reviewed));
    this.reviewed = game;
  }

  /** Returns the function that aborts it. */
  #search(ask: (signal: AbortSignal) => Promise<void>): () => void {
    const search = new AbortController();
    const timer = setTimeout(
      () => ask(search.signal).catch(() => (this.lost ||= !search.signal.aborted)),
      SETTLE_MS,
    );
    return () => {
      clearTimeout(timer);
      search.abort();
    };
  }

  async #analyse(position: Position, signal: AbortSignal): Promise<void> {
    for await (const lines of this.#analyst.analyse(position, signal)) this.lines = lines;
  }

  async #review(signal: AbortSignal): Promise<void> {
    const { moves } = this.reviewed;
    const done = this.reviews.length;
    const position = positionOf({ ...this.reviewed, moves: moves.slice(0, done) });
    for await (const review of this.#reviewer.review(position, moves.slice(done), signal)) {
      this.reviews = [...this.reviews, review];
    }
  }
}
