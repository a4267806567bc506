import { untrack } from 'svelte';
import * as v from 'valibot';
import { logLength, logWriter } from '$lib/core/log';
import type { Replayed } from '$lib/core/replay';
import type { Result } from '$lib/core/result';
import {
  shownState,
  TICKS_PER_SECOND,
  type GameTypes,
  type Outcome,
  type Progress,
  type Rules,
} from '$lib/core/rules';
import { MAX_LOG_LENGTH, MAX_TICKS, type Run } from '$lib/core/run';
import { Clock } from './clock';
import type { GameView } from '../contract/game';
import { listeners } from '$lib/core/listeners';
import type { Phase, Play } from '../contract/play';
import { browserScheduler, type Cancel, type Scheduler } from './scheduler';

/** A real-time game catches up a quarter of a second at most. */
const MOST_CATCH_UP = 15;
const COUNTDOWN_FROM = 3;
const COUNTDOWN_STEP_MS = 500;

type Pace<T extends GameTypes> = Pick<GameView<T>, 'pace' | 'wakeIn'>;

/** One run being played: it drives the rules by the clock and logs each action. It begins paused. */
export class LiveRun<T extends GameTypes = GameTypes> implements Play<T> {
  readonly watching = false;
  run: Run<T>;
  phase: Phase = $state.raw({ is: 'paused' });
  /** Set if the run was ended for being as long as a run can be. */
  limitReached: 'time' | 'moves' | null = null;

  readonly #rules: Rules<T>;
  readonly #state: T['state'];
  readonly #pace: Pace<T>;
  readonly #scheduler: Scheduler;
  readonly #append: (tick: number, action: T['action']) => void;
  readonly #events = listeners<T['event']>();
  readonly #frames = listeners<number>();
  readonly #changes = listeners();
  /** The rules change the state in place, so each change is announced by a new box around it. */
  #shown: { state: T['state'] };
  #clock = new Clock(0);
  #cancelWait: Cancel = () => {};

  readonly onEvent = this.#events.add;
  readonly onFrame = this.#frames.add;
  /** Called after each action or stretch of time, and at a pause. */
  readonly onChange = this.#changes.add;

  constructor(
    rules: Rules<T>,
    { run, state }: Replayed<T>,
    pace: Pace<T>,
    scheduler: Scheduler = browserScheduler,
  ) {
    this.run = $state.raw(run);
    this.#rules = rules;
    this.#state = state;
    this.#pace = pace;
    this.#scheduler = scheduler;
    this.#append = logWriter(run.log);
    this.#shown = $state.raw({ state });
    this.#publish([]);
    // A browser that was killed mid-run never heard the keys come up.
    this.#releaseKeys();
  }

  get state(): T['state'] {
    return this.#shown.state;
  }

  get outcome(): Outcome | null {
    return this.phase.is === 'over' ? this.phase.outcome : null;
  }

  get progress(): Progress {
    return this.#rules.progress?.(this.#state) ?? {};
  }

  act(action: T['action'], time?: number): Result<T['event'][], T['refusal']> | null {
    return untrack(() => {
      this.#catchUp(time ?? this.#scheduler.now());
      if (this.phase.is !== 'playing' || !v.is(this.#rules.action, action)) return null;
      const result = this.#apply(action);
      if (logLength(this.run.log) >= MAX_LOG_LENGTH - 2) this.#endAt('moves');
      if (this.#pace.pace === 'turns') this.#wait();
      return result;
    });
  }

  resume(countdown = this.#pace.pace === 'realtime'): void {
    if (this.phase.is === 'paused') this.#countDown(countdown ? COUNTDOWN_FROM : 0);
  }

  pause(): void {
    this.#catchUp(this.#scheduler.now());
    if (this.phase.is === 'paused' || this.phase.is === 'over') return;
    this.#cancelWait();
    this.phase = { is: 'paused' };
    this.#releaseKeys();
    this.#changes.tell();
  }

  waitFor(loading: Promise<unknown>): void {
    if (this.phase.is !== 'playing') return;
    let waiting = true;
    this.#cancelWait();
    this.#cancelWait = () => (waiting = false);
    this.phase = { is: 'loading' };
    loading.then(
      () => waiting && this.#countDown(0),
      () => waiting && this.pause(),
    );
  }

  /** Only for a finished run: one under way is changed in place, and saved as the same object. */
  rename(names: string[]): void {
    this.run = { ...this.run, names };
  }

  giveUp(): void {
    this.#apply(this.#rules.giveUp);
  }

  #releaseKeys(): void {
    const { releaseKeys } = this.#rules;
    if (releaseKeys !== undefined && logLength(this.run.log) > 0) this.#apply(releaseKeys);
  }

  #countDown(count: number): void {
    if (count > 0) {
      this.phase = { is: 'countdown', left: count };
      this.#frames.tell(0);
      this.#cancelWait = this.#scheduler.after(COUNTDOWN_STEP_MS, () => this.#countDown(count - 1));
      return;
    }
    const realtime = this.#pace.pace === 'realtime';
    this.#clock = new Clock(this.#scheduler.now(), realtime ? MOST_CATCH_UP : Infinity);
    this.phase = { is: 'playing' };
    this.#wait();
  }

  /** Sleeps until the next frame or, between turns, until the clock next has something to show. */
  #wait(): void {
    this.#cancelWait();
    if (this.phase.is !== 'playing') return;
    if (this.#pace.pace === 'realtime') {
      this.#cancelWait = this.#scheduler.nextFrame((time) => {
        this.#catchUp(time);
        if (this.phase.is === 'playing') this.#frames.tell(this.#clock.fraction(time));
        this.#wait();
      });
    } else if (this.run.ticks < MAX_TICKS) {
      const toNextSecond = TICKS_PER_SECOND - (this.run.ticks % TICKS_PER_SECOND);
      const ticks = Math.min(this.#pace.wakeIn?.(this.state) ?? toNextSecond, MAX_TICKS);
      const delay = this.#clock.millisecondsUntil(Math.max(1, ticks), this.#scheduler.now());
      this.#cancelWait = this.#scheduler.after(delay, () => {
        this.#catchUp(this.#scheduler.now());
        this.#wait();
      });
    }
  }

  #catchUp(time: number): void {
    if (this.phase.is !== 'playing') return;
    const ticks = Math.min(this.#clock.take(time), MAX_TICKS - this.run.ticks);
    if (ticks > 0) {
      this.run.ticks += ticks;
      this.#publish(this.#rules.advance(this.#state, ticks));
    }
    // A game of turns can go on with its clock stopped.
    if (this.run.ticks === MAX_TICKS && this.#pace.pace === 'realtime') this.#endAt('time');
  }

  #endAt(limit: 'time' | 'moves'): void {
    if (this.outcome) return;
    this.limitReached = limit;
    this.giveUp();
  }

  #apply(action: T['action']): Result<T['event'][], T['refusal']> {
    const result = this.#rules.act(this.#state, action);
    if (result.ok) {
      this.#append(this.run.ticks, action);
      this.#publish(result.value);
    }
    return result;
  }

  #publish(events: T['event'][]): void {
    this.#shown = { state: shownState(this.#rules, this.#state) };
    const outcome = this.#rules.outcome(this.#state);
    if (outcome) {
      this.#cancelWait();
      this.phase = { is: 'over', outcome };
    }
    this.#changes.tell();
    for (const event of events) this.#events.tell(event);
    if (this.phase.is !== 'playing') this.#frames.tell(0);
  }
}
