import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { licences } from './build/licences.ts';

const ENGINE_FILES = ['kernel.wasm', 'network.bin'];

/** The engine looks for its files beside its code, and a build for Node does not follow it there. */
const engineFiles: Plugin = {
  name: 'engine-files',
  generateBundle() {
    for (const fileName of ENGINE_FILES) {
      const source = readFileSync(`src/lib/games/gomoku/engine/${fileName}`);
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
};

/** Bundles the `recess` command with all that it imports, so the package has no dependencies. */
export default defineConfig({
  plugins: [licences().main, engineFiles],
  publicDir: false,
  resolve: { alias: { $lib: fileURLToPath(new URL('../src/lib', import.meta.url)) } },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    // A build for Node would drop the file of licences.
    ssrEmitAssets: true,
    outDir: 'dist',
    target: 'node20',
    rolldownOptions: {
      input: ['tools/cli/recess.ts', 'tools/cli/pbrain-helper.ts'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
