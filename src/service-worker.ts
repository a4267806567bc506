import { base } from '$service-worker';
import type { PageMessage, Release } from '$lib/platform/updates-protocol';

declare const self: ServiceWorkerGlobalScope;
/** Put here by tools/build/seal.ts, because Kit's own list leaves out the chunks of web workers. */
declare const RELEASE: Release;

/** Caches belong to the origin, which other apps and other copies of Recess may share. */
const PREFIX = `recess:${base}/:`;
const CACHE = PREFIX + RELEASE.version;
const PAGES = new Map(Object.entries(RELEASE.pages));
const HASHED = '_app/immutable/';

function isPage(file: string): boolean {
  return file === '' || file.endsWith('/') || file.endsWith('.html');
}

async function download(file: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(`${base}/${file}`, { cache, priority: 'low' });
  const body = await response.blob();
  // Some hosts answer a missing file with a page, and some go on serving pages of the last release.
  const genuine = isPage(file)
    ? (await body.text()).includes(RELEASE.version)
    : !body.type.startsWith('text/html');
  if (!response.ok || !genuine) throw new Error(`Release ${RELEASE.version} lacks /${file}.`);
  // A fresh response, since one that was redirected may not answer a navigation.
  return new Response(body, { headers: response.headers });
}

/** A hashed file may come from the HTTP cache, so a first visit pays for it once. */
function downloadCheaply(file: string): Promise<Response> {
  const fresh = (): Promise<Response> => download(file, 'reload');
  return file.startsWith(HASHED) ? download(file, 'default').catch(fresh) : fresh();
}

/** All or nothing: if this fails, the browser drops this worker and keeps the one it has. */
async function install(): Promise<void> {
  const responses = await Promise.all(RELEASE.files.map(downloadCheaply));
  const existed = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(RELEASE.files.map((file, i) => cache.put(`${base}/${file}`, responses[i])));
  } catch (error) {
    if (!existed) await caches.delete(CACHE);
    throw error;
  }
}

/** Older caches hold the lazy chunks of tabs still on an older release, so they outlive them. */
async function dropOlderReleases(): Promise<void> {
  const names = await caches.keys();
  const tabs = await self.clients.matchAll({ type: 'window' });
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  const older = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

function cached(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

async function openPage(request: Request, { pathname, search }: URL): Promise<Response> {
  const path = pathname.slice(base.length + 1);
  const exact = await cached(`${base}/${PAGES.get(path) ?? path}`);
  if (exact) return exact;
  // Pages link to each other relatively, which holds only at the address with the slash.
  const folder = pathname.replace(/\/index\.html$|$/, '/');
  if (PAGES.has(folder.slice(base.length + 1))) return Response.redirect(folder + search);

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

self.addEventListener('install', (event) => event.waitUntil(install()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const message: PageMessage = event.data;
  if (message.type === 'SKIP_WAITING') {
    event.waitUntil(self.skipWaiting());
  } else if (message.type === 'STARTED' && message.version === RELEASE.version) {
    event.waitUntil(dropOlderReleases());
  }
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== 'GET' || !url.href.startsWith(self.registration.scope)) return;
  event.respondWith(request.mode === 'navigate' ? openPage(request, url) : openFile(request, url));
});
