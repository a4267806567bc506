import { readFileSync } from 'node:fs';

/** @type {{ browserslist: string[] }} */
const { browserslist } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

/** The oldest browsers that Recess runs on. The build, the lint and the page's notice all use them. */
export const OLDEST_BROWSERS = browserslist.map((query) => {
  const [, name, version] = /^(\w+) >= ([\d.]+)$/.exec(query) ?? [];
  if (!name) throw new Error(`Write "${query}" in package.json's browserslist as "Name >= 1.2".`);
  return { name, version };
});
