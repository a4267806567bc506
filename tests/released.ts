import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Outcome } from '$lib/core/rules';
import type { Run } from '$lib/core/run';

export const fixturePath = (name: string, version = 1) =>
  fileURLToPath(new URL(`fixtures/v${version}/${name}`, import.meta.url));

export const fixture = (name: string, version = 1) =>
  readFileSync(fixturePath(name, version), 'utf8');

/** Of every version, the oldest first. */
export const goldens = (game: string): { name: string; run: Run; outcome: Outcome }[] =>
  readdirSync(new URL('fixtures/', import.meta.url))
    .map((folder) => fixturePath(`replays/${game}.json`, Number(folder.slice(1))))
    .filter((path) => existsSync(path))
    .flatMap((path) => JSON.parse(readFileSync(path, 'utf8')));

export const links = (): { game: string; code: string; names: string[]; outcome: Outcome }[] =>
  JSON.parse(fixture('links.json'));
