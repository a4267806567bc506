import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';

/** Left alone, the bundler cuts the way to a board into a hundred files, most of them tiny. */
const groups = [
  // Kit links the styles of all that a page might import, so they may as well be one file.
  { name: 'styles', test: /\.css$/ },
  // The layers that every game stands on, with whatever they import.
  { name: 'common', test: /src[\\/]lib[\\/](core|platform|ui)[\\/]/, minShareCount: 2 },
];

export default defineConfig({
  plugins: [sveltekit()],
  build: { rolldownOptions: { checks: { bundlerTimings: false } } },
  environments: {
    client: { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } },
  },
  // V8 folds a const but not a var, which the Gomoku engine's speed depends on.
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  test: {
    include: ['{src,tools}/**/*.test.ts', 'tests/unit/**/*.test.ts'],
    // Tests assert values, never speed, so a slow machine must not fail them.
    testTimeout: 120_000,
  },
});
