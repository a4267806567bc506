import { base, version } from '$service-worker';
import { ISOLATION_HEADERS } from '$lib/platform/isolation';
import {
  OFFLINE_LIST,
  type CopyReport,
  type OfflineList,
  type PageMessage,
} from '$lib/platform/updates-protocol';

declare const self: ServiceWorkerGlobalScope;

/** Caches belong to the origin, which other apps and other copies of Recess may share. */
const PREFIX = `recess:${base}/:`;
const CACHE = PREFIX + version;
const LIST = `${base}/${OFFLINE_LIST}`;
const HASHED = '/_app/immutable/';

function cached(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

/** The files of a list that the cache lacks. */
async function missing({ files }: OfflineList): Promise<{ path: string; integrity: string }[]> {
  const requests = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const held = new Set(requests.map(({ url }) => new URL(url).pathname));
  return Object.entries(files)
    .map(([file, integrity]) => ({ path: `${base}/${file}`, integrity }))
    .filter(({ path }) => !held.has(path));
}

async function isWhole(): Promise<boolean> {
  const list = await cached(LIST);
  return list !== undefined && (await missing(await list.json())).length === 0;
}

/** Rejects unless the body matches its hash, so a file cut short or left over is never kept. */
async function download(path: string, integrity: string): Promise<Response> {
  const get = (cache: RequestCache): Promise<Response> =>
    fetch(path, { cache, integrity, priority: 'low' });
  // The HTTP cache saves a first visit from paying twice, but its copy may be the bad one.
  const response = await get('default').catch(() => get('reload'));
  // A fresh response, since one that was redirected may not answer a navigation.
  return new Response(await response.blob(), { headers: response.headers });
}

/** Fetches what the copy lacks, all or nothing. */
async function fill(): Promise<void> {
  const list: OfflineList = await (await fetch(LIST, { cache: 'no-cache' })).json();
  if (list.version !== version) throw new Error(`The server does not have release ${version}.`);
  const files = await missing(list);
  const responses = await Promise.all(files.map((file) => download(file.path, file.integrity)));

  const existed = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(files.map(({ path }, i) => cache.put(path, responses[i])));
    await cache.put(LIST, new Response(JSON.stringify(list)));
  } catch (error) {
    if (!existed) await caches.delete(CACHE);
    throw error;
  }
}

/** Tabs that ask at the same time share one download. */
let refilling: Promise<void> | undefined;

/** Any app on this origin can empty the cache, so it is looked at anew each time. */
async function verify(page: ExtendableMessageEvent['source']): Promise<void> {
  const report = (status: CopyReport['status']): void =>
    page?.postMessage({ version, status } satisfies CopyReport);
  try {
    if (!(await isWhole())) {
      report('preparing');
      await (refilling ??= fill().finally(() => (refilling = undefined)));
    }
    report((await isWhole()) ? 'ready' : 'failed');
  } catch {
    report('failed');
  }
}

async function openTabs(): Promise<WindowClient[]> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(self.registration.scope));
}

async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** Older caches hold the lazy chunks of tabs still on an older release, so they outlive them. */
async function dropOlderReleases(): Promise<void> {
  const older = await otherCaches();
  const tabs = await openTabs();
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * A tab of release 1.0 can store nothing once the database is upgraded, and blames full storage.
 * Later releases ask for a reload themselves; this one is sent back to the address that it was
 * opened at, and saves its run as it leaves.
 */
async function retireFirstRelease(): Promise<void> {
  for (const cacheName of await otherCaches()) {
    // Only that release kept no list of its files.
    if (await caches.match(LIST, { cacheName })) continue;
    await caches.delete(cacheName);
    for (const tab of await openTabs()) {
      // Going to the same address would only scroll, if it has a fragment. `openPage` leads back.
      const url = new URL(tab.url);
      url.pathname = url.pathname.replace(/\/$/, '/index.html');
      // Not awaited, since no page loads until this worker has finished activating.
      tab.navigate(url).catch(() => {});
    }
  }
}

async function openPage(request: Request, { pathname, search }: URL): Promise<Response> {
  const exact = await cached(pathname);
  if (exact) return exact;
  // Pages link to each other relatively, which holds only at the address with the slash.
  const folder = pathname.replace(/\/index\.html$|$/, '/');
  if (await cached(folder)) return Response.redirect(folder + search);

  const response = await fetch(request).catch(() => undefined);
  if (response && response.status !== 404) return response;
  const page = await cached(`${base}/404.html`);
  if (!page) return response ?? Response.error();
  return new Response(page.body, { status: 404, headers: page.headers });
}

async function openFile(request: Request, { pathname }: URL): Promise<Response> {
  const own = await cached(pathname);
  if (own) return own;
  const older = pathname.includes(HASHED) && (await caches.match(pathname, { ignoreVary: true }));
  return older || fetch(request);
}

/** A static host seldom lets its headers be set, so they are added here. */
function isolated(response: Response): Response {
  const { body, status, statusText } = response;
  // A failure, or a redirect that is yet to be followed, cannot be copied.
  if (status === 0) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(ISOLATION_HEADERS)) headers.set(name, value);
  return new Response(body, { status, statusText, headers });
}

// If this fails, the browser drops this worker and keeps the one it has.
self.addEventListener('install', (event) => event.waitUntil(fill()));

self.addEventListener('activate', (event) =>
  event.waitUntil(self.clients.claim().then(retireFirstRelease)),
);

self.addEventListener('message', (event) => {
  const message: PageMessage = event.data;
  if (message.type === 'SKIP_WAITING') {
    event.waitUntil(self.skipWaiting());
  } else if (message.type === 'STARTED' && message.version === version) {
    // A page that came from the network may already run this release, and has nothing to accept.
    event.waitUntil(self.skipWaiting().then(dropOlderReleases));
  } else if (message.type === 'VERIFY') {
    event.waitUntil(verify(event.source));
  }
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== 'GET' || !url.href.startsWith(self.registration.scope)) return;
  if (request.mode === 'navigate') event.respondWith(openPage(request, url).then(isolated));
  else if (request.destination === 'worker')
    event.respondWith(openFile(request, url).then(isolated));
  else event.respondWith(openFile(request, url));
});
