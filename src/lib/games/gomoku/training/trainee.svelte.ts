import { onDestroy } from 'svelte';
import type { Progress } from '$lib/core/rules';
import { t } from '$lib/i18n';
import { playEffect } from '$lib/platform/sound/effects';
import { write } from '$lib/records/db/database';
import { mergeProgress } from '$lib/records/progress/progress';
import { loadProgress } from '$lib/records/queries/progress';
import { notify } from '$lib/ui/overlays/notices.svelte';
import { playStone, SOUNDS } from '../audio/sounds';
import { EngineClient } from '../bot/client';
import { Attempt, type Listener } from './attempt.svelte';
import type { Exercise } from './exercise';

/** What a training screen holds while it is open: the player's progress, and one attempt at a time. */
export class Trainee {
  progress: Progress = $state.raw({});
  attempt: Attempt | null = $state.raw(null);
  /** Settles once the progress is read. If that fails, training goes on without it. */
  readonly ready: Promise<void>;

  readonly #engine = new EngineClient();
  #unsaved: Progress = {};

  /** Call while a component is set up. */
  constructor() {
    this.ready = loadProgress('gomoku').then(
      (progress) => void (this.progress = progress),
      () => notify(t('gomoku.puzzles.unread')),
    );
    onDestroy(() => {
      this.attempt?.stop();
      this.#engine.dispose();
    });
  }

  begin(exercise: Exercise, listener: Listener, stoneMs?: number): Attempt {
    const ended: Listener['ended'] = (how) => {
      playEffect(how === 'solved' ? SOUNDS.won : SOUNDS.refused);
      listener.ended?.(how);
    };
    this.attempt?.stop();
    const heard = { ...listener, ended, stone: playStone };
    this.attempt = new Attempt(exercise, this.#engine, heard, stoneMs);
    return this.attempt;
  }

  /** What cannot be stored now goes with the next gain. */
  gain(figures: Progress): void {
    const gains = Object.entries(figures).filter(([key, value]) => !(this.progress[key] >= value));
    this.progress = { ...this.progress, ...Object.fromEntries(gains) };
    const unsaved = (this.#unsaved = { ...this.#unsaved, ...Object.fromEntries(gains) });
    write(['progress'], (tx) => mergeProgress(tx, 'gomoku', unsaved)).then(
      () => this.#unsaved === unsaved && (this.#unsaved = {}),
      () =>
        notify(t('gomoku.puzzles.unsaved'), { label: t('run.retry'), run: () => this.gain({}) }),
    );
  }
}
