import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [sveltekit()],
  worker: { format: 'es' },
  test: {
    include: ['{src,tools}/**/*.test.ts', 'tests/unit/**/*.test.ts'],
    // Tests assert values, never speed, so a slow machine must not fail them.
    testTimeout: 120_000,
  },
});
