import { replay } from '$lib/core/replay';
import { TICKS_PER_SECOND, type Outcome, type Rules, type Table } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import type { FindRules } from '$lib/records/verify';
import type { GameView } from './game';
import { LiveRun } from './live-run.svelte';
import { newRun } from './new-run';
import { Recording } from './recording.svelte';
import { lockRun, type RunLock } from './run-lock';
import { forgetRun, keepRun, keptRun } from './saves';
import { lastOptions, optionsAgain } from './start.svelte';

/** Why the saved run cannot be played here. */
export type Obstacle = 'elsewhere' | 'finishedElsewhere' | 'damaged' | 'newer';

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
    const run = kept ?? (await deal?.());
    const rules = run && run !== 'damaged' && (await this.#findRules(run.game, run.version));
    if (stale()) return;
    if (this.#lock !== lock) return this.#block('elsewhere');
    if (!run) return this.#block('finishedElsewhere');
    if (run === 'damaged') return this.#block('damaged');
    if (!rules) return this.#block('newer');
    const replayed = replay(rules, run);
    if (!replayed.ok) return this.#block('damaged');

    this.#stop();
    this.obstacle = null;
    this.live = new LiveRun(rules, replayed.value, this.#view);
    this.#keep(this.live, rules);
    if (!kept && !document.hidden) this.live.resume(this.#view.countIn ?? false);
  }

  /** Saves after every turn, at each pause and once a second in between; records at the end. */
  #keep(live: LiveRun, rules: Rules): void {
    let savedAt = -Infinity;
    const save = (): void => {
      const { run, outcome } = live;
      if (outcome) {
        this.#stopSaving();
        this.#finish(run, rules.table(run.options), outcome);
      } else if (
        this.#view.pace === 'turns' ||
        live.status !== 'playing' ||
        run.ticks - savedAt >= TICKS_PER_SECOND
      ) {
        savedAt = run.ticks;
        void keepRun(run);
      }
    };
    this.#stopSaving = live.onChange(save);
    save();
  }

  #finish(run: Run, table: Table, outcome: Outcome): void {
    if (run.origin === 'practice') return void forgetRun(run.game);
    this.recording = new Recording(run, table, outcome);
    void this.recording.save();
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
