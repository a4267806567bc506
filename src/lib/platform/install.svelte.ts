import { browser } from '$app/environment';

/** Chromium's `beforeinstallprompt` event. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface Window {
    /** Kept by app.html, because the browser may offer it before any module has loaded. */
    installPrompt?: InstallPrompt;
  }
}

/** `share-sheet` is iOS, where only the player can install. `none` includes "already installed". */
export type InstallWay = 'button' | 'share-sheet' | 'none';

function isIos(): boolean {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  return /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

class Install {
  #prompt: InstallPrompt | undefined = $state.raw();
  #installed = $state(false);

  constructor() {
    if (!browser) return;
    this.#prompt = window.installPrompt;
    this.#installed = matchMedia('(display-mode: standalone)').matches;
    addEventListener('beforeinstallprompt', () => (this.#prompt = window.installPrompt));
    addEventListener('appinstalled', () => (this.#installed = true));
  }

  get way(): InstallWay {
    if (this.#installed) return 'none';
    if (this.#prompt) return 'button';
    return isIos() ? 'share-sheet' : 'none';
  }

  /** Shows the browser's own dialog. An offer is good for one use; a refusal brings a new one. */
  async ask(): Promise<void> {
    const prompt = this.#prompt;
    this.#prompt = undefined;
    await prompt?.prompt();
  }
}

export const install = new Install();
