import { t } from '$lib/i18n';
import { playEffect } from '$lib/platform/sound/effects';
import type { Play } from '$lib/shell/contract/play';
import { soundOf } from '../audio/sounds';
import type { PickEvent } from '../input/selection.svelte';
import { countPairs, type Cell } from '../rules/board';
import { dueWithin } from '../rules/mechanics';
import type { Event, SoloTypes } from '../rules/state';

export interface Message {
  text: string;
  /** Whether it comes with a Shuffle button. */
  offersShuffle?: boolean;
}

/** With `revealed`, a face-down tile's picture is named too. */
type NameAt = (cell: Cell, revealed?: boolean) => string;

const SHOWN_MS = 3000;
const OFFERED_MS = 8000;
/** A tile that must go within so many moves is named after each pair. */
const WARNING_MOVES = 5;

/** Tells the player what happened: by sound, to screen readers and, at times, in a caption. */
export class Announcer {
  spoken: Message | null = $state.raw(null);
  shown: Message | null = $state.raw(null);

  readonly #play: Play<SoloTypes>;
  readonly #nameAt: NameAt;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(play: Play<SoloTypes>, nameAt: NameAt) {
    this.#play = play;
    this.#nameAt = nameAt;
  }

  announce(event: Event | PickEvent): void {
    if (event.type === 'blocked') return this.speak(t('link.blocked'));
    if (event.type === 'peeked') return this.speak(this.#nameAt(event.cell, true));
    if (event.type === 'held') {
      const name = this.#play.state.board.specials.get(event.cell)?.name;
      return name && this.show({ text: t(`link.specials.${name}.lesson`) });
    }
    if (event.type === 'lit') {
      const tiles = event.cells.map((cell) => this.#nameAt(cell)).join(t('app.listSeparator'));
      return this.speak(t('link.lit', { tiles }));
    }
    playEffect(soundOf(event));
    if (event.type === 'special') return this.#add(t(`link.specials.${event.name}.news`));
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

  /** What a special did follows the words for the pair that caused it. */
  #add(text: string): void {
    if (!this.#play.watching) this.speak(`${this.spoken?.text ?? ''} ${text}`);
  }

  #textOf(event: Event): string | undefined {
    const { phase, board } = this.#play.state;
    switch (event.type) {
      case 'matched': {
        // After a stage's last pair, the board is already the next stage's.
        if (phase !== 'playing') return '';
        const due = dueWithin(board, WARNING_MOVES);
        const linked = t('link.matched', { left: countPairs(board) });
        return due === undefined ? linked : `${linked} ${this.#nameAt(due)}`;
      }
      case 'hinted': {
        const [one, other] = event.pair.map((cell) => this.#nameAt(cell, true));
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
