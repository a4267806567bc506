export interface Remark {
  text: string;
  /** Whether it comes with a Shuffle button. */
  offersShuffle?: boolean;
}

const SHOWN_MS = 3000;
const OFFERED_MS = 8000;

/** What the board has to say: to screen readers alone, or on screen as well. */
export class Voice {
  spoken: Remark | null = $state.raw(null);
  shown: Remark | null = $state.raw(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  speak(text: string): void {
    this.spoken = { text };
  }

  show(remark: Remark): void {
    this.hide();
    this.spoken = this.shown = remark;
    this.#timer = setTimeout(() => this.hide(), remark.offersShuffle ? OFFERED_MS : SHOWN_MS);
  }

  hide(): void {
    clearTimeout(this.#timer);
    this.shown = null;
  }
}
