// There is no server: this runs as the build writes each page's HTML file.
import type { Handle } from '@sveltejs/kit';
import { building } from '$app/environment';
import { withPreloads } from '../tools/build/preloads';

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) => (building ? withPreloads(html, event.params.game) : html),
  });
