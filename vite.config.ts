import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { OLDEST_BROWSERS } from './tools/build/browsers.js';
import { COPIED_ART, licences } from './tools/build/licences.ts';
import { englishFallback } from './tools/build/messages.ts';

// For the notice in app.html.
process.env.PUBLIC_OLDEST_BROWSERS = OLDEST_BROWSERS.map(
  ({ name, version }) => `${name} ${version}`,
).join(', ');

/** Left alone, the bundler cuts the way to a board into a hundred files, most of them tiny. */
const groups = [
  // Kit links the styles of all that a page might import, so they may as well be one file.
  { name: 'styles', test: /\.css$/ },
  // The layers that every game stands on, with whatever they import.
  { name: 'common', test: /src[\\/]lib[\\/](core|platform|ui)[\\/]/, minShareCount: 2 },
  // What two or more screens share of the shell. Each request costs more than these modules' bytes.
  {
    name: 'shell',
    test: /src[\\/]lib[\\/](shell|records[\\/](db|queries)|games[\\/]registry)/,
    minShareCount: 2,
  },
];

const notices = licences(COPIED_ART);

export default defineConfig({
  plugins: [englishFallback, sveltekit(), notices.main],
  // A message file is then one string for `JSON.parse`, which is quicker than a script.
  json: { namedExports: false, stringify: true },
  build: {
    target: OLDEST_BROWSERS.map(({ name, version }) => name.toLowerCase() + version),
    // The content security policy allows no `data:` address, for a font or a picture.
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  environments: {
    client: { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } },
  },
  // V8 folds a const but not a var, which the bots' searches gain by.
  worker: {
    format: 'es',
    plugins: () => [notices.worker],
    rolldownOptions: { output: { topLevelVar: false } },
  },
  test: {
    include: ['{src,tools}/**/*.test.ts', 'tests/unit/**/*.test.ts'],
    maxWorkers: '100%',
    // Tests assert values, never speed, so a slow machine must not fail them.
    testTimeout: 120_000,
    // It imports WebAssembly as a module, which Vite can load and Node 20 cannot.
    server: { deps: { inline: ['chardetng-wasm'] } },
  },
});
