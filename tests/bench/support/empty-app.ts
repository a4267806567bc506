import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** One heading, rendered and cached the way Recess is: the floor that the framework sets. */
const SOURCES = {
  'package.json': '{ "type": "module" }',
  'vite.config.js': `import { sveltekit } from '@sveltejs/kit/vite';
    export default { plugins: [sveltekit()] };`,
  'svelte.config.js': `import adapter from '@sveltejs/adapter-static';
    export default { kit: { adapter: adapter({ precompress: true }) } };`,
  'src/app.html': `<!doctype html><html lang="en"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    %sveltekit.head%</head><body><div>%sveltekit.body%</div></body></html>`,
  'src/routes/+layout.js': 'export const prerender = true, ssr = false;',
  'src/routes/+page.svelte': '<h1>Empty</h1>',
  'src/service-worker.js': `import { build, prerendered } from '$service-worker';
    oninstall = (event) =>
      event.waitUntil(caches.open('app').then((cache) => cache.addAll([...build, ...prerendered])));
    onactivate = (event) => event.waitUntil(clients.claim());
    onfetch = (event) =>
      event.respondWith(caches.match(event.request).then((hit) => hit ?? fetch(event.request)));`,
};

/** Builds an empty SvelteKit app with this project's own tools, and returns the site's folder. */
export function buildEmptyApp() {
  const root = resolve('test-results/empty-app');
  for (const [file, text] of Object.entries(SOURCES)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  const vite = resolve('node_modules/vite/bin/vite.js');
  execFileSync(process.execPath, [vite, 'build'], { cwd: root, stdio: 'pipe' });
  return join(root, 'build');
}
