import type { Fault, MoveReview } from '../engine/coach/advice';
import type { Point } from '../rules/board';
import { gameAfter, whyIllegal, type Game, type IllegalMove, type Transcript } from '../rules/game';

/** Moves that leave the game after its first `from` moves. */
interface Variation {
  from: number;
  moves: Point[];
}

/** A place in one game, or in a variation of it, and what the engine has said of its moves so far. */
export class Study {
  /** How many moves are on the board. */
  step = $state(0);
  variation: Variation | null = $state.raw(null);
  /** One for each move of the game, as they arrive. */
  reviews: MoveReview[] = $state.raw([]);

  readonly transcript: Transcript;
  /** The moves being stepped through. */
  readonly line: Point[];
  readonly game: Game;

  constructor(transcript: Transcript) {
    this.transcript = transcript;
    this.step = transcript.moves.length;
    this.line = $derived(
      this.variation
        ? [...transcript.moves.slice(0, this.variation.from), ...this.variation.moves]
        : transcript.moves,
    );
    this.game = $derived(gameAfter({ ...transcript, moves: this.line }, this.step));
  }

  /** How many of the game's own moves are on the board. */
  get stepInGame(): number {
    return this.variation?.from ?? this.step;
  }

  /** The review of the last move on the board, if that move is the game's own. */
  get review(): MoveReview | null {
    return this.variation ? null : (this.reviews[this.step - 1] ?? null);
  }

  get fault(): Fault | null {
    return this.review?.fault ?? null;
  }

  /** The step of the next marked move, going round to the first after the last. */
  get nextFault(): number | null {
    const steps = this.reviews.flatMap(({ fault }, index) => (fault ? [index + 1] : []));
    const here = this.variation ? this.variation.from + 1 : this.step;
    return steps.find((step) => step > here) ?? steps.find((step) => step < here) ?? null;
  }

  /** Stepping back to where a variation began returns to the game. */
  go(step: number): void {
    this.step = Math.max(0, Math.min(step, this.line.length));
    if (this.variation && this.step <= this.variation.from) this.variation = null;
  }

  goInGame(step: number): void {
    this.variation = null;
    this.go(step);
  }

  /** Back to the move that the variation replaced. */
  leaveVariation(): void {
    if (this.variation) this.goInGame(this.variation.from + 1);
  }

  /** Puts the engine's move in place of the marked one, with the rest of its line to step through. */
  showBetterLine(): void {
    if (this.fault) this.variation = { from: this.step - 1, moves: this.fault.betterLine };
  }

  /** Follows the line if this is its next move, and otherwise branches off. */
  play(point: Point): IllegalMove | null {
    // The marked point is what the last mover should have played, so it takes that move's place.
    if (point === this.fault?.betterLine[0]) {
      this.showBetterLine();
      return null;
    }
    const illegal = whyIllegal(this.game, point);
    if (illegal) return illegal;
    if (point !== this.line[this.step]) {
      const from = this.variation?.from ?? this.step;
      this.variation = { from, moves: [...this.line.slice(from, this.step), point] };
    }
    this.step++;
    return null;
  }
}
