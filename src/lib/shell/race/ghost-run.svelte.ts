import { untrack } from 'svelte';
import { entries } from '$lib/core/log';
import { playForward, type Script, type Snapshot } from '$lib/core/playback';
import { shownState } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import type { GameView, Headway } from '../contract/game';
import { restore, type Restored } from '../saves/restore';

type Measure = (state: unknown) => Headway;

/** A rival's finished run, replayed in step with the player's. */
export class GhostRun {
  /** How far it will have come at its end. */
  readonly finish: Headway;

  readonly #whole: Restored;
  readonly #script: Script;
  readonly #measure: Measure;
  #now: Snapshot;

  /** Null if the run has no ghost, or one that does not replay. */
  static of(
    { versions, headway }: Pick<GameView, 'versions' | 'headway'>,
    run: Run,
  ): GhostRun | null {
    if (!run.ghost || !headway) return null;
    const whole = restore(versions, { ...run, ...run.ghost });
    return whole.ok ? new GhostRun(whole.value, headway) : null;
  }

  private constructor(whole: Restored, measure: Measure) {
    const { rules, run, state } = whole;
    this.#whole = whole;
    this.#script = [...entries(run.log)];
    this.#measure = measure;
    this.finish = measure(shownState(rules, state));
    this.#now = $state.raw({ tick: 0, done: 0, state: rules.start(run.options, run.seed) });
  }

  get state(): unknown {
    return shownState(this.#whole.rules, this.#now.state);
  }

  get headway(): Headway {
    return this.#measure(this.state);
  }

  get ended(): boolean {
    return this.#now.tick === this.#whole.run.ticks;
  }

  /**
   * Plays on until the game's own clock reads `ticks`. That clock stands still while a player waits
   * to begin, so neither gains by the other's waiting.
   */
  keepUp(ticks: number): void {
    const { rules, run } = this.#whole;
    untrack(() => {
      while (!this.ended && this.headway.ticks < ticks) {
        const tick = Math.min(run.ticks, this.#now.tick + ticks - this.headway.ticks);
        this.#now = playForward(rules, this.#script, this.#now, {
          tick,
          done: this.#script.length,
        }).snapshot;
      }
    });
  }
}
