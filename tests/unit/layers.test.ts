import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const COMMENTS = /\/\*.*?\*\/|<!--.*?-->|^\s*\/\/[^\n]*/gms;
/** These read what a released version stored, which has those games in it for good. */
const RELEASED = /^db.(migrations|version\d+)\.ts$/;

// ESLint keeps games out of these layers' imports, and this keeps them out of their strings.
test.each(['core', 'records', 'archive', 'platform', 'ui', 'shell'])(
  '%s names no game',
  (layer) => {
    const folder = join('src/lib', layer);
    const sources = readdirSync(folder, { recursive: true }).filter(
      (name) => /(?<!\.test)\.(ts|svelte)$/.test(name) && !RELEASED.test(name),
    );
    const code = (name) => readFileSync(join(folder, name), 'utf8').replace(COMMENTS, '');
    expect(sources.length).toBeGreaterThan(0);
    expect(sources.filter((name) => /snake|maze|gomoku|'blocks'/i.test(code(name)))).toEqual([]);
  },
);
