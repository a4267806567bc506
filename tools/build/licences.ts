import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/** Art that is copied into the sources, each with the folder that holds its licence. */
export const COPIED_ART = { 'Fluent Emoji': 'src/lib/games/link/pictures/art' };

/** A file's package: its folder, and within that its name. */
const PACKAGE = /^[^\0]*node_modules\/((?:@[^/]+\/)?[^/]+)/;

function licenceIn(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return readFileSync(join(folder, file), 'utf8').trim();
  // Some packages, such as sirv, ship no licence file.
  const { license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  if (!license) throw new Error(`${folder} is bundled, but states no licence.`);
  return `${license} licence${author ? `, © ${author.name ?? author}` : ''}`;
}

/**
 * Plugins that write `licences.txt`, with the notice of each package that the output holds. Vite's
 * own `build.license` sees neither a worker's code nor a font.
 */
export function licences(copied: Record<string, string> = {}): { main: Plugin; worker: Plugin } {
  const packages = new Map<string, string>();

  function collect(bundle: Rolldown.OutputBundle, root: string): void {
    for (const output of Object.values(bundle)) {
      for (const source of output.type === 'chunk' ? output.moduleIds : output.originalFileNames) {
        const [folder, name] = PACKAGE.exec(source.replaceAll('\\', '/')) ?? [];
        if (folder) packages.set(name, resolve(root, folder));
      }
    }
  }

  return {
    worker: {
      name: 'worker-licences',
      generateBundle(_, bundle) {
        collect(bundle, this.environment.config.root);
      },
    },
    main: {
      name: 'licences',
      // Workers are bundled as their importers are read, so they are all counted by now.
      generateBundle(_, bundle) {
        collect(bundle, this.environment.config.root);
        const works = [['Recess', '.'], ...Object.entries(copied), ...[...packages].sort()];
        const source = works.map(([name, at]) => `## ${name}\n\n${licenceIn(at)}\n`).join('\n');
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
      },
    },
  };
}
