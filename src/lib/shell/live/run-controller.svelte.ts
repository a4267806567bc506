import { TICKS_PER_SECOND, type Outcome } from '$lib/core/rules';
import { SavedRun } from '$lib/records/db/saved-runs';
import { loadProgress } from '$lib/records/queries/progress';
import type { GameView } from '../contract/game';
import { Recording } from '../saves/recording.svelte';
import { restore, type Restored } from '../saves/restore';
import { lockRun, type RunLock } from '../saves/run-lock';
import { attempt, discardRun, openSavedRun, runsUnderWay, slotOf } from '../saves/saves.svelte';
import { newRun } from '../setup/new-run';
import { quickDeal, type NewRun } from '../setup/start';
import { LiveRun } from './live-run.svelte';

/** Why the saved run cannot be played here. */
export type Obstacle = 'elsewhere' | 'finishedElsewhere' | 'damaged' | 'newer' | 'unreadable';

export type Session =
  | { is: 'loading' }
  | { is: 'blocked'; obstacle: Obstacle }
  | { is: 'running'; live: LiveRun }
  /** A practice run has no recording. */
  | { is: 'ended'; live: LiveRun; recording: Recording | null }
  /** Nothing is saved, and nothing was to be dealt. */
  | { is: 'empty' }
  | { is: 'closed' };

/** What a request found to play. A `fresh` run starts at once; any other opens paused. */
type Found = { saved: SavedRun; fresh: boolean } | Obstacle | null;

/** The one owner of the run on a play page: it holds the lock, opens, saves and records the run. */
export class RunController {
  session: Session = $state.raw({ is: 'loading' });

  readonly #view: GameView;
  #lock: RunLock | null = null;
  #stopSaving: () => void = () => {};
  /** Requests go one at a time, in the order that they were made. */
  #requests: Promise<void> = Promise.resolve();
  /** Finds the run that this page is about, for another try at it. */
  #findAgain: () => Promise<Found> = async () => null;

  constructor(view: GameView) {
    this.#view = view;
  }

  /** Plays a new run, in place of any other in any tab. */
  begin({ run, displaces }: NewRun): Promise<void> {
    return this.#request(true, async () => {
      await Promise.all(displaces.map(discardRun));
      return { saved: new SavedRun(run), fresh: true };
    });
  }

  /** Opens the run in a slot, or else the one last played. Without any, it may deal one like the last. */
  open(slot: string | null, mayDeal: boolean): Promise<void> {
    const view = this.#view;
    this.#findAgain = async () => (await this.#findSaved(slot)) ?? 'finishedElsewhere';
    return this.#request(false, async () => {
      const found = await this.#findSaved(slot);
      if (found || !mayDeal) return found;
      const progress = await loadProgress(view.rules.id).catch(() => undefined);
      const run = await newRun(view, quickDeal(view, progress));
      return { saved: new SavedRun(run), fresh: true };
    });
  }

  /** Reads the run again, taking it from any other tab. */
  reopen(): Promise<void> {
    return this.#request(true, this.#findAgain);
  }

  close(): void {
    if ('live' in this.session) this.session.live.pause();
    this.#enter({ is: 'closed' });
    this.#lock?.release();
  }

  /** The saved run is read under the lock, since until then another tab may still change it. */
  #request(steal: boolean, find: () => Promise<Found>): Promise<void> {
    const closed = (): boolean => this.session.is === 'closed';
    return (this.#requests = this.#requests.then(async () => {
      if (closed()) return;
      this.#stopSaving();
      const lock = (this.#lock ??= await lockRun(this.#view.rules.id, steal, () => this.#evict()));
      if (closed()) return lock?.release();
      const found = lock && (await find().catch(() => 'unreadable' as const));
      if (closed()) return;
      if (!lock || lock !== this.#lock) this.#block('elsewhere');
      else if (found === null) this.#enter({ is: 'empty' });
      else if (typeof found === 'string') this.#block(found);
      else this.#play(found.saved, found.fresh);
    }));
  }

  async #findSaved(slot: string | null): Promise<Found> {
    const { rules, versions } = this.#view;
    const runs = (await runsUnderWay()).filter(({ game }) => game === rules.id);
    const run = runs.find((run) => slot && slotOf(versions, run) === slot) ?? runs.at(0);
    return run ? this.#load(run.id) : null;
  }

  async #load(id: string): Promise<Found> {
    const saved = (await openSavedRun(id)) ?? 'finishedElsewhere';
    return typeof saved === 'string' ? saved : { saved, fresh: false };
  }

  #play(saved: SavedRun, fresh: boolean): void {
    const restored = restore(this.#view.versions, saved.run);
    if (!restored.ok) return this.#block(restored.problem.kind);
    const { rules, run } = restored.value;
    const live = new LiveRun(rules, restored.value, this.#view);
    const trial = fresh && rules.slot(run.options) === null;
    saved.run = run;
    this.#findAgain = trial ? async () => ({ saved, fresh }) : () => this.#load(run.id);
    this.#enter({ is: 'running', live });

    let savedAt = -Infinity;
    const onChange = (): void => {
      if (live.outcome) return this.#end(live, saved, restored.value, live.outcome);
      const moving = this.#view.pace === 'realtime' && live.phase.is === 'playing';
      if (trial || (moving && run.ticks - savedAt < TICKS_PER_SECOND)) return;
      savedAt = run.ticks;
      void this.#save(live, saved, Date.now());
    };
    this.#stopSaving = live.onChange(onChange);
    onChange();
    if (fresh && !document.hidden) live.resume(this.#view.countIn ?? false);
  }

  async #save(live: LiveRun, saved: SavedRun, savedAt: number): Promise<void> {
    const retry = (): unknown => live.outcome ?? this.#save(live, saved, savedAt);
    const cause = await attempt(saved.save(live.progress), {
      saved,
      savedAt,
      finished: false,
      retry,
    });
    if (cause === 'conflict') this.#lose(live);
  }

  #end(live: LiveRun, saved: SavedRun, { rules, run }: Restored, outcome: Outcome): void {
    const ending = {
      rules,
      outcome,
      progress: live.progress,
      date: Date.now(),
    };
    const recording = run.origin === 'practice' ? null : new Recording(saved, ending);
    this.#enter({ is: 'ended', live, recording });
    if (!recording) return void discardRun(run.id);
    recording.onRename((names) => live.rename(names));
    void recording.save().then(() => {
      if (recording.status.is === 'failed' && recording.status.cause === 'conflict')
        this.#lose(live);
    });
  }

  /** Storage holds a later state of this run than this tab does. */
  #lose(live: LiveRun): void {
    if ('live' in this.session && this.session.live === live) this.#block('elsewhere');
  }

  #evict(): void {
    this.#lock = null;
    // A finished run needs no lock, and its result may stay on screen.
    if (this.session.is === 'running') this.#block('elsewhere');
  }

  #block(obstacle: Obstacle): void {
    this.#enter({ is: 'blocked', obstacle });
  }

  #enter(next: Session): void {
    this.#stopSaving();
    if (this.session.is === 'running') this.session.live.pause();
    this.session = next;
  }
}
