import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, type Rolldown } from 'vite';

/** A module with all that it imports, as a script that puts its exports in the global `name`. */
export async function bundle(entry: string, name = 'bundled') {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [svelte({ configFile: false })],
    resolve: { alias: { $lib: resolve('src/lib') } },
    build: { write: false, lib: { entry, formats: ['iife'], name } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
