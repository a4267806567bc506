import { ISOLATION_HEADERS } from '$lib/platform/isolation';
import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Files here carry a hash in their names. All others must be checked, or updates arrive late. */
const HASHED = '/_app/immutable/';

function setHeaders(response: ServerResponse, path: string): void {
  const caching = path.startsWith(HASHED) ? 'public, max-age=31536000, immutable' : 'no-cache';
  response.setHeader('Cache-Control', caching);
}

function notFound(folder: string, response: ServerResponse): void {
  const page = join(folder, '404.html');
  response.writeHead(404, {
    'Content-Type': 'text/html; charset=utf-8',
    'Cache-Control': 'no-cache',
  });
  response.end(existsSync(page) ? readFileSync(page) : 'Not found');
}

/** Serves a built site as docs/hosting.md asks of any file server. */
export function serveSite(folder: string): RequestListener {
  // `dev` looks on disk for each request, so the site can be rebuilt while it is served.
  const files = sirv(folder, { dev: true, etag: true, gzip: true, brotli: true, setHeaders });

  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeaders(new Headers(ISOLATION_HEADERS));
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // No file is large enough to need ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;

    // Pages link to each other relatively, which holds only at the address with the slash.
    const [, path, name, query] =
      /^((?:\/[\w-]+)*\/([\w-]+))(\?.*)?$/.exec(request.url ?? '') ?? [];
    if (path && existsSync(join(folder, path, 'index.html'))) {
      response.writeHead(308, { Location: `${name}/${query ?? ''}` }).end();
      return;
    }
    files(request, response, () => notFound(folder, response));
  };
}
