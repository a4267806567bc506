import adapter from '@sveltejs/adapter-static';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sourceVersion } from './tools/build/version.js';

const root = fileURLToPath(new URL('.', import.meta.url));
const template = readFileSync(join(root, 'src/app.html'), 'utf8');

/** Kit allows its own inline script by hash, but not the template's. */
const templateScripts = [...template.matchAll(/<script>(.*?)<\/script>/gs)].map(
  ([, code]) => `sha256-${createHash('sha256').update(code).digest('base64')}`,
);

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    // Kit writes its root component in a syntax that this Svelte has deprecated.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter({ precompress: true }),
    serviceWorker: { register: false },
    version: { name: sourceVersion(root) },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', 'wasm-unsafe-eval', ...templateScripts],
        'style-src': ['self'],
        'style-src-attr': ['unsafe-inline'],
        'img-src': ['self', 'blob:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['self'],
      },
    },
  },
};
