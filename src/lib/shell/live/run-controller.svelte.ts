import { replay, type Replayed } from '$lib/core/replay';
import { ok, refuse, type Result } from '$lib/core/result';
import type { Rules } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import type { FindRules } from '$lib/core/verify';
import { autosave } from './autosave';
import type { GameView } from '../contract/game';
import { LiveRun } from './live-run.svelte';
import { newRun } from '../setup/new-run';
import { Recording } from '../result/recording.svelte';
import { lockRun, type RunLock } from './run-lock';
import { forgetRun, keptRun } from './saves';
import { lastOptions, optionsAgain } from '../setup/start';

/** Why the saved run cannot be played here. */
export type Obstacle = 'elsewhere' | 'finishedElsewhere' | 'damaged' | 'newer';

interface Restored extends Replayed {
  rules: Rules;
}

/** Brings a run up to where it was left. */
async function restore(
  findRules: FindRules,
  run: Run | 'damaged' | undefined,
): Promise<Result<Restored, { kind: Obstacle }>> {
  if (!run) return refuse({ kind: 'finishedElsewhere' });
  if (run === 'damaged') return refuse({ kind: 'damaged' });
  const rules = await findRules(run.game, run.version);
  if (!rules) return refuse({ kind: 'newer' });
  const replayed = replay(rules, run);
  return replayed.ok ? ok({ ...replayed.value, rules }) : refuse({ kind: 'damaged' });
}

/** This tab's place at one game: it holds the lock, opens runs, saves them and records their end. */
export class Seat {
  live: LiveRun | null = $state.raw(null);
  recording: Recording | null = $state.raw(null);
  obstacle: Obstacle | null = $state(null);

  readonly #view: GameView;
  readonly #findRules: FindRules;
  #lock: RunLock | null = null;
  #stopSaving: () => void = () => {};
  /** Counts requests, so that a slow one gives way to whatever was asked since. */
  #request = 0;

  constructor(view: GameView, findRules: FindRules) {
    this.#view = view;
    this.#findRules = findRules;
  }

  /** Plays a new run, in place of any other in any tab. */
  begin(run: Run): Promise<void> {
    return this.#sit('replace', () => run);
  }

  /** Opens the saved run, paused. Without one, it begins a run like the last. */
  open(): Promise<void> {
    const view = this.#view;
    const options = optionsAgain(view, lastOptions(view).value);
    return this.#sit('open', () => newRun(view, { options }));
  }

  takeOver(): Promise<void> {
    return this.#sit('takeOver');
  }

  leave(): void {
    this.#request = Infinity;
    this.live?.pause();
    this.#stop();
    this.#lock?.release();
  }

  /** The saved run is read under the lock, since until then another tab may still change it. */
  async #sit(how: 'open' | 'takeOver' | 'replace', deal?: () => Run | Promise<Run>): Promise<void> {
    const game = this.#view.rules.id;
    const request = ++this.#request;
    const stale = (): boolean => request !== this.#request || request === Infinity;
    if (stale()) return;

    const lock = this.#lock ?? (await lockRun(game, how !== 'open', () => this.#evict()));
    if (stale()) return lock === this.#lock ? undefined : lock?.release();
    this.#lock = lock;
    if (!lock) return this.#block('elsewhere');

    const kept = how === 'replace' ? null : await keptRun(game);
    const restored = await restore(this.#findRules, kept ?? (await deal?.()));
    if (stale()) return;
    if (this.#lock !== lock) return this.#block('elsewhere');
    if (!restored.ok) return this.#block(restored.problem.kind);

    const live = this.#play(restored.value);
    if (!kept && !document.hidden) live.resume(this.#view.countIn ?? false);
  }

  #play({ rules, run, state }: Restored): LiveRun {
    this.#stop();
    this.obstacle = null;
    this.live = new LiveRun(rules, { run, state }, this.#view);
    this.#stopSaving = autosave(this.live, this.#view.pace, (outcome) => {
      if (run.origin === 'practice') return void forgetRun(run.game);
      this.recording = new Recording(run, rules.table(run.options), outcome);
      void this.recording.save();
    });
    return this.live;
  }

  #evict(): void {
    this.#lock = null;
    // A finished run needs no lock, and its result may stay on screen.
    if (!this.live?.outcome) this.#block('elsewhere');
  }

  #block(obstacle: Obstacle): void {
    this.#stop();
    this.live = null;
    this.obstacle = obstacle;
  }

  #stop(): void {
    this.#stopSaving();
    this.live?.pause();
    this.recording = null;
  }
}
