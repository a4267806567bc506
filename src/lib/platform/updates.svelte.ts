import { dev } from '$app/environment';
import { asset } from '$app/paths';
import type { Workbox } from 'workbox-window';
import type { PageMessage } from './updates-protocol';

/** `unavailable` is a browser or an address (plain HTTP) that allows no service worker. */
export type OfflineStatus = 'preparing' | 'ready' | 'failed' | 'unavailable';

/** Long enough for the first screen to have the network to itself. */
const START_DELAY_MS = 1000;
const CHECK_INTERVAL_MS = 60 * 60 * 1000;

/** The offline copy of the app, and newer releases of it. No tab reloads unless its player asks. */
class Updates {
  offline = $state<OfflineStatus>('preparing');
  /** The player has said "later", so only the settings page still offers the update. */
  postponed = $state(false);
  /** A newer release is downloaded, and waits for `accept`. */
  #waiting = $state(false);
  /** Another tab accepted a newer release, while this one still runs the older. */
  #outdated = $state(false);
  #accepted = false;
  #checkedAt = 0;
  #workbox: Workbox | undefined;
  #registration: ServiceWorkerRegistration | undefined;

  get available(): boolean {
    return this.#waiting || this.#outdated;
  }

  get version(): string {
    return document.querySelector<HTMLMetaElement>('meta[name=release]')?.content ?? '';
  }

  /** Call once, when the app has started. */
  start(): void {
    if (dev || !navigator.serviceWorker) {
      this.offline = 'unavailable';
      return;
    }
    if (navigator.serviceWorker.controller) this.offline = 'ready';
    setTimeout(() => this.check(), START_DELAY_MS);
    // An installed app stays open for weeks, and the browser only looks when a page loads.
    addEventListener('online', () => this.check());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && Date.now() - this.#checkedAt > CHECK_INTERVAL_MS) void this.check();
    });
  }

  /** Looks for a newer release, or tries again to make the first offline copy. */
  async check(): Promise<void> {
    this.#checkedAt = Date.now();
    try {
      if (this.#registration?.active) await this.#workbox?.update();
      else if (!this.#registration?.installing) await this.#register();
    } catch {
      // Being offline is no fault once there is a copy.
      if (this.offline !== 'ready') this.offline = 'failed';
    }
  }

  /** Moves this tab to the newer release. */
  accept(): void {
    this.#accepted = true;
    if (this.#registration?.waiting) this.#workbox?.messageSkipWaiting();
    else location.reload();
  }

  async #register(): Promise<void> {
    let controlled = navigator.serviceWorker.controller !== null;
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox(asset('/service-worker.js'));
    this.#workbox = workbox;
    workbox.addEventListener('controlling', () => {
      if (this.#accepted) location.reload();
      this.#outdated = controlled;
      controlled = true;
    });

    const registration = await workbox.register();
    if (!registration) throw new Error('The browser registered no service worker.');
    this.#registration = registration;
    const started: PageMessage = { type: 'STARTED', version: this.version };
    registration.active?.postMessage(started);

    // Workbox stops listening after one update, and would miss a good release that follows a bad one.
    const follow = (): void => {
      for (const worker of [registration.installing, registration.waiting, registration.active]) {
        worker?.addEventListener('statechange', this.#refresh);
      }
      this.#refresh();
    };
    registration.addEventListener('updatefound', follow);
    follow();
  }

  readonly #refresh = (): void => {
    const { installing, waiting, active } = this.#registration ?? {};
    const alive = (worker?: ServiceWorker | null): boolean =>
      Boolean(worker && worker.state !== 'redundant');
    this.#waiting = alive(active) && alive(waiting);
    if (alive(active)) this.offline = 'ready';
    else this.offline = alive(installing) || alive(waiting) ? 'preparing' : 'failed';
  };
}

export const updates = new Updates();
