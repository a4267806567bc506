import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Listed by hand, because the bundler's own list would miss the workers and the command. */
const BUNDLED = {
  app: ['svelte', '@sveltejs/kit', 'devalue', 'esm-env', 'idb', 'valibot', 'comlink'],
  command: ['sirv', 'mrmime', 'totalist', '@polka/url'],
};

function licenceIn(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return readFileSync(join(folder, file), 'utf8').trim();
  // sirv ships no licence file, only these two facts.
  const { license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return `${license} licence, © ${author.name}`;
}

/** The notices that Recess and all that it bundles ask to have shipped with them. */
export function licences(): string {
  const works = [
    ['Recess', '.'],
    ['Fluent Emoji', 'src/lib/games/link/pictures/art'],
    ...[...BUNDLED.app, ...BUNDLED.command].map((name) => [name, join('node_modules', name)]),
  ];
  return works.map(([name, folder]) => `## ${name}\n\n${licenceIn(folder)}\n`).join('\n');
}
