// Kit names only what a page imports statically. The language and the game are imported by choice,
// and would be asked for a round trip later, once the shell has run.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Manifest } from 'vite';

const MANIFEST = '.svelte-kit/output/client/.vite/manifest.json';
const MESSAGES = 'src/lib/i18n/messages/';
const WAY_TO_ROOT = /<link href="([./]*)_app\//;

function filesOf(manifest: Manifest, source: string, files = new Set<string>()): Set<string> {
  const { file, imports = [] } = manifest[source];
  if (files.has(file)) return files;
  files.add(file);
  for (const imported of imports) filesOf(manifest, imported, files);
  return files;
}

/** Adds links to a game's code, and one for each language, of which `app.html` turns one on. */
export function withPreloads(html: string, game: string | undefined): string {
  const manifest: Manifest = JSON.parse(readFileSync(MANIFEST, 'utf8'));
  const code = game ? [...filesOf(manifest, `src/lib/games/${game}/view.ts`)] : [];
  const languages = Object.keys(manifest).filter((source) => source.startsWith(MESSAGES));
  const [, root] = WAY_TO_ROOT.exec(html) ?? [];
  const languageLinks = languages.map(
    (source) =>
      `<link href="${root}${manifest[source].file}" hreflang="${basename(source, '.json')}">`,
  );
  const codeLinks = code
    .filter((file) => !html.includes(file))
    .map((file) => `<link href="${root}${file}" rel="modulepreload">`);
  return html
    .replace('<script>', `${languageLinks.join('')}<script>`)
    .replace('</head>', `${codeLinks.join('')}</head>`);
}
