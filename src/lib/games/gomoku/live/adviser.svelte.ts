import { untrack } from 'svelte';
import { afterPaint } from '$lib/platform/after-paint';
import type { Play } from '$lib/shell/contract/play';
import type { Reason } from '../engine/coach/advice';
import { actor, openChoices, type Action, type GomokuTypes } from '../rules';
import type { Level } from '../rules/options';
import { EngineClient } from '../bot/client';
import { positionOf } from '../engine/position';

/** An instant reply would land together with the player's own stone, and be missed. */
const LEAST_THINKING_MS = 450;

/**
 * The engine's part in one run: the computer's moves, and hints. Each search lives in an effect, so
 * an undo, a pause or leaving the run aborts it. Create it while a component initialises.
 */
export class Adviser {
  /** Why the latest hint was given. A resumed run remembers only its point. */
  reason: Reason | null = $state.raw(null);
  /** The engine failed even after being restarted. */
  lost = $state(false);
  seekingHint = $state(false);

  readonly #play: Play<GomokuTypes>;
  readonly #engine = new EngineClient();

  constructor(play: Play<GomokuTypes>) {
    this.#play = play;
    // A string, so that the clock moving on does not count as a new position.
    const turn = $derived(
      play.watching || play.phase.is !== 'playing'
        ? null
        : [play.state.swap2, ...play.state.moves].join(),
    );

    $effect(() => {
      if (turn === null || this.lost) return;
      const level = untrack(() => (this.computersTurn ? play.state.computer?.level : undefined));
      if (level) return this.#search((signal) => this.#move(level, signal));
    });
    $effect(() => {
      if (this.seekingHint) return this.#search((signal) => this.#hint(signal));
    });
    // A wish for a hint, and a failure, belong to one turn.
    $effect(() => {
      void turn;
      return () => (this.seekingHint = this.lost = false);
    });
    $effect(() => () => this.#engine.dispose());
  }

  get computersTurn(): boolean {
    const { state } = this.#play;
    return !state.ending && actor(state) === state.computer?.colour;
  }

  askForHint(): void {
    this.lost = false;
    this.seekingHint = true;
  }

  /** Asks again for whichever answer was lost. */
  retry(): void {
    this.lost = false;
    this.seekingHint = !this.computersTurn;
  }

  /** Returns the function that aborts it. */
  #search(ask: (signal: AbortSignal) => Promise<void>): () => void {
    const search = new AbortController();
    // Starting a worker at once would hold up the picture of the player's own stone.
    afterPaint(() =>
      ask(search.signal).catch(() => {
        if (search.signal.aborted) return;
        this.lost = true;
        this.seekingHint = false;
      }),
    );
    return () => search.abort();
  }

  async #decide(level: Level, signal: AbortSignal): Promise<Action | null> {
    const { state, run } = this.#play;
    const [position, choices] = [positionOf(state), openChoices(state)];
    if (choices.length > 0)
      return {
        type: 'choose',
        choice: await this.#engine.chooseSide(position, level, choices, signal),
      };
    const seed = (run.seed + state.moves.length) >>> 0;
    const point = await this.#engine[state.swap2 ? 'openingStone' : 'move'](
      position,
      level,
      seed,
      signal,
    );
    return point === null ? null : { type: 'place', point };
  }

  async #move(level: Level, signal: AbortSignal): Promise<void> {
    const [action] = await Promise.all([
      this.#decide(level, signal),
      new Promise((resolve) => setTimeout(resolve, LEAST_THINKING_MS)),
    ]);
    signal.throwIfAborted();
    if (!action || this.#play.act(action)?.ok === false)
      throw new Error('The engine found no legal move.');
  }

  async #hint(signal: AbortSignal): Promise<void> {
    const hint = await this.#engine.hint(positionOf(this.#play.state), signal);
    this.seekingHint = false;
    if (!hint) return;
    this.reason = hint.reason;
    this.#play.act({ type: 'hint', point: hint.point });
  }
}
