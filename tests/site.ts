import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { serveSite } from '../tools/cli/site';

export const BUILD = fileURLToPath(new URL('../build', import.meta.url));

/** A server on loopback that can be stopped, started again, or given another build. */
export class Site {
  /** The path of every request so far. */
  readonly requests: string[] = [];
  #port = 0;
  #base = '/';
  #isolates = true;
  #files: RequestListener;
  #server = createServer((request, response) => {
    const path = request.url ?? '/';
    this.requests.push(path);
    if (!path.startsWith(this.#base)) return response.writeHead(404).end();
    request.url = path.slice(this.#base.length - 1);
    if (!this.#isolates) response.setHeaders = () => response;
    this.#files(request, response);
  });

  constructor(folder = BUILD) {
    if (!existsSync(folder)) throw new Error(`${folder} is missing. Run "npm run build" first.`);
    this.#files = serveSite(folder);
  }

  /** The address of a path in the app, such as `link/play/`. */
  url(path = '') {
    return `http://127.0.0.1:${this.#port}${this.#base}${path}`;
  }

  /** Keeps its port across a stop, because storage belongs to the origin. */
  async start() {
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = (this.#server.address() as AddressInfo).port;
    return this;
  }

  /** The honest way offline: Playwright's `setOffline` lets a service worker's requests through. */
  async stop() {
    if (!this.#server.listening) return;
    const closed = once(this.#server.close(), 'close');
    this.#server.closeAllConnections();
    await closed;
  }

  /** Serves another folder from now on, as a deploy would. */
  deploy(folder: string) {
    this.#files = serveSite(folder);
  }

  /** Sends no headers that isolate a page, like most static hosts. */
  stopIsolating() {
    this.#isolates = false;
  }

  /** Serves the app under a sub-path, such as `/games/`, and nothing outside it. */
  moveTo(base: string) {
    this.#base = base;
  }
}
