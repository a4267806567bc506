import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test.each(['core', 'play', 'records'])('nothing in %s names Snake or its mazes', (layer) => {
  const folder = join('src/lib', layer);
  const sources = readdirSync(folder, { recursive: true }).filter(
    (name) => /\.(ts|svelte)$/.test(name) && !/\.(test|fixture)\.ts$/.test(name),
  );
  // A comment may take a maze as its example.
  const code = (name) =>
    readFileSync(join(folder, name), 'utf8').replace(
      /\/\*.*?\*\/|<!--.*?-->|^\s*\/\/[^\n]*/gms,
      '',
    );
  expect(sources.length).toBeGreaterThan(0);
  expect(sources.filter((name) => /snake|maze|贪吃蛇|迷宫/i.test(code(name)))).toEqual([]);
});
