import { untrack } from 'svelte';
import { entries } from '$lib/core/log';
import { playForward, type Moment, type Script, type Snapshot } from '$lib/core/playback';
import { shownState, TICKS_PER_SECOND, type Outcome, type Rules } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { Clock } from '../live/clock';
import type { ReplayTimeline } from '$lib/archive/timeline';
import type { GameView } from '../contract/game';
import { listeners } from '$lib/core/listeners';
import type { Phase, Play } from '../contract/play';
import { browserScheduler, type Cancel, type Scheduler } from '../live/scheduler';

/** Nobody wants to watch a player think for longer than this. */
const LONGEST_THOUGHT = 2 * TICKS_PER_SECOND;
const LONGEST_FRAME_MS = 100;

/** A finished run being watched. The board takes it for one being played by someone else. */
export class ReplayPlayer implements Play {
  readonly watching = true;
  readonly run: Run;
  readonly end: Moment;
  outcome: Outcome | null = $state.raw(null);
  running = $state(false);
  speed = $state(1);

  readonly #rules: Rules;
  readonly #snapshots: Snapshot[];
  readonly #log: Script;
  readonly #pace: GameView['pace'];
  readonly #scheduler: Scheduler;
  readonly #events = listeners<unknown>();
  readonly #frames = listeners<number>();
  #now: Snapshot;
  #cancelFrame: Cancel = () => {};

  readonly onEvent = this.#events.add;
  readonly onFrame = this.#frames.add;

  constructor(
    rules: Rules,
    { run, snapshots }: ReplayTimeline,
    pace: GameView['pace'],
    scheduler: Scheduler = browserScheduler,
  ) {
    this.run = run;
    this.#rules = rules;
    this.#snapshots = snapshots;
    this.#log = [...entries(run.log)];
    this.#pace = pace;
    this.#scheduler = scheduler;
    this.#now = $state.raw(structuredClone(snapshots[0]));
    this.end = { tick: run.ticks, done: this.#log.length };
  }

  get state(): unknown {
    return shownState(this.#rules, this.#now.state);
  }

  get moment(): Moment {
    return this.#now;
  }

  get phase(): Phase {
    if (this.outcome) return { is: 'over', outcome: this.outcome };
    return { is: this.running ? 'playing' : 'paused' };
  }

  get atEnd(): boolean {
    return this.#now.tick === this.end.tick && this.#now.done === this.end.done;
  }

  act(): null {
    return null;
  }

  /** A replay has no time to lose. */
  waitFor(): void {}

  play(): void {
    untrack(() => {
      if (this.running) return;
      if (this.atEnd) this.seek(0);
      this.running = true;
      this.#roll(new Clock(0), 0, this.#scheduler.now());
    });
  }

  pause(): void {
    this.#cancelFrame();
    this.running = false;
  }

  /** Jumps, in silence. Tick 0 is the deal, before anything that was done at that very tick. */
  seek(tick: number): void {
    if (tick >= this.end.tick && tick > 0) this.#jump(this.end);
    else this.#jump(tick <= 0 ? { tick: 0, done: 0 } : { tick, done: this.end.done });
  }

  /** Pauses, and goes to just after the next action, or the one before. */
  step(direction: 1 | -1): void {
    this.pause();
    const { tick, done } = this.#now;
    if (direction === 1) {
      const next = done < this.end.done ? this.#after(done + 1) : this.end;
      this.#show(this.#forward(this.#now, next));
    } else {
      const onAction = tick === this.#after(done).tick;
      this.#jump(this.#after(Math.max(0, onAction ? done - 1 : done)));
    }
  }

  #after(done: number): Moment {
    return { tick: done === 0 ? 0 : this.#log[done - 1][0], done };
  }

  /** `shown` is the time on the timeline's clock, in milliseconds, when the real clock read `before`. */
  #roll(clock: Clock, shown: number, before: number): void {
    this.#cancelFrame = this.#scheduler.nextFrame((time) => {
      shown += Math.min(Math.max(0, time - before), LONGEST_FRAME_MS) * this.speed;
      const { tick, done } = this.#now;
      const thinking = this.#pace === 'turns' && tick - this.#after(done).tick > LONGEST_THOUGHT;
      const due = Math.min(tick + clock.take(shown), this.end.tick);
      const next = this.#log[done]?.[0] ?? this.end.tick;
      const moved = this.#forward(this.#now, { ...this.end, tick: thinking ? next : due });
      this.#show(moved, clock.fraction(shown));
      if (this.atEnd) this.pause();
      else this.#roll(clock, shown, time);
    });
  }

  #jump(to: Moment): void {
    const before = (moment: Moment): boolean => moment.tick <= to.tick && moment.done <= to.done;
    const snapshot = this.#snapshots.findLast(before) ?? this.#snapshots[0];
    this.#show({ ...this.#forward(structuredClone(snapshot), to), events: [] });
  }

  #forward(from: Snapshot, to: Moment): { snapshot: Snapshot; events: unknown[] } {
    return playForward(this.#rules, this.#log, from, to);
  }

  #show({ snapshot, events }: { snapshot: Snapshot; events: unknown[] }, fraction = 0): void {
    this.#now = snapshot;
    this.outcome = this.#rules.outcome(snapshot.state);
    for (const event of events) this.#events.tell(event);
    this.#frames.tell(this.outcome ? 0 : fraction);
  }
}
