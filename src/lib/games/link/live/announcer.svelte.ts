import { t } from '$lib/i18n';
import { playEffect } from '$lib/platform/sound/effects';
import type { Play } from '$lib/shell/contract/play';
import { soundOf } from '../audio/sounds';
import type { PickEvent } from '../input/selection.svelte';
import { countPairs, type Cell } from '../rules/board';
import type { Event, LinkTypes } from '../rules/state';

export interface Message {
  text: string;
  /** Whether it comes with a Shuffle button. */
  offersShuffle?: boolean;
}

const SHOWN_MS = 3000;
const OFFERED_MS = 8000;

/** Tells the player what happened: by sound, to screen readers and, at times, in a caption. */
export class Announcer {
  spoken: Message | null = $state.raw(null);
  shown: Message | null = $state.raw(null);

  readonly #play: Play<LinkTypes>;
  readonly #nameAt: (cell: Cell) => string;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(play: Play<LinkTypes>, nameAt: (cell: Cell) => string) {
    this.#play = play;
    this.#nameAt = nameAt;
  }

  announce(event: Event | PickEvent): void {
    if (event.type === 'blocked') return this.speak(t('link.blocked'));
    if (event.type === 'lit') {
      const tiles = event.cells.map(this.#nameAt).join(t('app.listSeparator'));
      return this.speak(t('link.lit', { tiles }));
    }
    playEffect(soundOf(event));
    // The caption outstays its own button, or a double tap on that would reach the aid beneath.
    if (event.type === 'rescued' || (event.type === 'shuffled' && this.shown?.offersShuffle))
      return this.show({ text: t(`link.${event.type}`) });
    this.hide();
    const text = !this.#play.watching && this.#textOf(event);
    if (text) this.speak(text);
  }

  speak(text: string): void {
    this.spoken = { text };
  }

  show(message: Message): void {
    this.hide();
    this.spoken = this.shown = message;
    this.#timer = setTimeout(() => this.hide(), message.offersShuffle ? OFFERED_MS : SHOWN_MS);
  }

  hide(): void {
    clearTimeout(this.#timer);
    this.shown = null;
  }

  #textOf(event: Event): string | undefined {
    const { phase, board } = this.#play.state;
    switch (event.type) {
      case 'matched':
        // After a stage's last pair, the board is already the next stage's.
        return phase === 'playing' ? t('link.matched', { left: countPairs(board) }) : '';
      case 'hinted': {
        const [one, other] = event.pair.map(this.#nameAt);
        return t('link.hinted', { one, other });
      }
      case 'cleared':
        return t('link.won');
      case 'shuffled':
      case 'undone':
        return t(`link.${event.type}`);
    }
  }
}
