import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { licences } from './build/licences.ts';

/** Bundles the `recess` command with all that it imports, so the package has no dependencies. */
export default defineConfig({
  plugins: [licences().main],
  publicDir: false,
  resolve: { alias: { $lib: fileURLToPath(new URL('../src/lib', import.meta.url)) } },
  ssr: { noExternal: true },
  build: {
    ssr: 'tools/cli/recess.ts',
    // A build for Node would drop the file of licences.
    ssrEmitAssets: true,
    outDir: 'dist',
    target: 'node20',
    // V8 folds a const but not a var, which the Gomoku engine's speed depends on.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
