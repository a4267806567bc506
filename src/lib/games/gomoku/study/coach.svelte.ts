import { untrack } from 'svelte';
import { EngineClient } from '../bot/client';
import type { Fault, Line, MoveReview } from '../engine/coach/advice';
import {
  downfallOf,
  reviewBackward,
  withProofsCarried,
  type Downfall,
  type Reviews,
} from '../engine/coach/game-review';
import { positionOf, type Position } from '../engine/position';
import { opposite } from '../rules/board';
import { playOut, type Transcript } from '../rules/game';
import { showAnalysis } from '../settings';
import { resultOf } from '../tree/result';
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
  reviewed: Transcript;
  #found: Reviews = $state.raw([]);
  /** Of the moves of `reviewed`. They arrive from the last to the first. */
  readonly reviews: Reviews = $derived(withProofsCarried(this.#found));
  /** The engine failed even after being restarted. Clear it to try again. */
  lost = $state(false);

  readonly #study: Study;
  // A worker each, so that neither waits for the other.
  readonly #analyst = new EngineClient();
  /** It holds the review's proofs, so it is also the best judge of a second try. */
  readonly reviewer = new EngineClient();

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
    $effect(() => () => [this.#analyst, this.reviewer].forEach((engine) => engine.dispose()));
  }

  /** The review of the last move on the board, if that move is the game's own. */
  get review(): MoveReview | null {
    return this.#study.inVariation ? null : (this.reviews[this.#study.step - 1] ?? null);
  }

  get fault(): Fault | null {
    return this.review?.fault ?? null;
  }

  /** How many moves have been reviewed. */
  get done(): number {
    return this.reviews.filter(Boolean).length;
  }

  /** Null unless the game was lost, and all of it has been reviewed. */
  get downfall(): Downfall | null {
    const winner = resultOf(this.#study.tree)?.winner;
    const whole = this.reviews.filter((review) => review !== undefined);
    return winner && whole.length === this.reviewed.moves.length
      ? downfallOf(whole, opposite(winner))
      : null;
  }

  get turningPoint(): number | null {
    const { downfall } = this;
    return downfall?.kind === 'turning-point' ? downfall.move : null;
  }

  /** The step of the next marked move, going round to the first after the last. */
  get nextFault(): number | null {
    const steps = this.reviews.flatMap((review, index) => (review?.fault ? [index + 1] : []));
    const here = this.#study.stepInGame + Number(this.#study.inVariation);
    return steps.find((step) => step > here) ?? steps.find((step) => step < here) ?? null;
  }

  #keepSharedReviews(): void {
    const game = legalPart(this.#study.mainLine);
    this.#found = this.#found.slice(0, sharedMoves(game, this.reviewed));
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
    const steps = reviewBackward(
      this.reviewed,
      (position, move, known) => this.reviewer.reviewMove(position, move, known, signal),
      this.#found,
    );
    for await (const reviews of steps) this.#found = reviews;
  }
}
