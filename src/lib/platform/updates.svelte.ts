import { dev, version } from '$app/environment';
import { asset } from '$app/paths';
import type { CopyReport, PageMessage } from './updates-protocol';

/** `unavailable` is a browser or an address (plain HTTP) that allows no service worker. */
export type OfflineStatus = CopyReport['status'] | 'unavailable';

/** Long enough for the first screen to have the network to itself. */
const START_DELAY_MS = 1000;
const CHECK_INTERVAL_MS = 60 * 60 * 1000;

function tell(worker: ServiceWorker | null | undefined, message: PageMessage): void {
  worker?.postMessage(message);
}

const alive = (worker: ServiceWorker | null | undefined): boolean =>
  Boolean(worker && worker.state !== 'redundant');

/** The offline copy of the app, and newer releases of it. It reloads a tab only if its player asks. */
class Updates {
  readonly version = version;
  offline = $state<OfflineStatus>('preparing');
  /** The player has said "later", so only the settings page still offers the update. */
  postponed = $state(false);
  /** A newer release is downloaded, and waits for `accept`. */
  #waiting = $state(false);
  /** Another tab accepted a newer release, while this one still runs the older. */
  #outdated = $state(false);
  #workerChanged = false;
  #accepted = false;
  #checkedAt = 0;
  #registration: ServiceWorkerRegistration | undefined;

  get available(): boolean {
    return this.#waiting || this.#outdated;
  }

  /** Call once, when the app has started. */
  start(): void {
    const workers = navigator.serviceWorker;
    if (dev || !workers) {
      this.offline = 'unavailable';
      return;
    }
    workers.addEventListener('message', ({ data }: MessageEvent<CopyReport>) => {
      this.offline = data.status;
      this.#outdated = this.#workerChanged && data.version !== version;
    });
    workers.addEventListener('controllerchange', () => {
      this.#workerChanged = true;
      if (this.#accepted) location.reload();
      else this.verify();
    });

    this.verify();
    setTimeout(() => this.check(), START_DELAY_MS);
    // An installed app stays open for weeks, and the browser only looks when a page loads.
    addEventListener('online', () => this.check());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) return;
      const due = this.offline === 'failed' || Date.now() - this.#checkedAt > CHECK_INTERVAL_MS;
      if (due) void this.check();
      else this.verify();
    });
  }

  /** Reads `offline` anew from the cache, and has the worker fetch whatever has gone from it. */
  verify(): void {
    // Chromium puts off the handover to a new worker if the old one is woken during it.
    if (this.#accepted) return;
    tell(this.#registration?.active ?? navigator.serviceWorker?.controller, { type: 'VERIFY' });
  }

  /** Looks for a newer release, and tries again to make the offline copy if it is not whole. */
  async check(): Promise<void> {
    this.#checkedAt = Date.now();
    this.verify();
    try {
      if (this.#registration?.active) await this.#registration.update();
      else if (!this.#registration?.installing) await this.#register();
    } catch {
      // Being offline is no fault once there is a copy, and then its worker reports on it.
      if (!this.#registration?.active) this.offline = 'failed';
    }
  }

  /** Moves this tab to the newer release. */
  accept(): void {
    this.#accepted = true;
    if (this.#registration?.waiting) tell(this.#registration.waiting, { type: 'SKIP_WAITING' });
    else location.reload();
  }

  async #register(): Promise<void> {
    const registration = await navigator.serviceWorker.register(asset('/service-worker.js'));
    this.#registration = registration;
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
    this.#waiting = alive(active) && alive(waiting);
    for (const worker of [waiting, active]) tell(worker, { type: 'STARTED', version });
    if (alive(active)) this.verify();
    else this.offline = alive(installing) || alive(waiting) ? 'preparing' : 'failed';
  };
}

export const updates = new Updates();
