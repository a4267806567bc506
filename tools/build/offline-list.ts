import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { OFFLINE_LIST, type OfflineList } from '../../src/lib/platform/updates-protocol';

/** Kit must ask the network for its version file, and play needs no notices or large pictures. */
const ONLINE_ONLY =
  /^(service-worker\.js|licences\.txt|_app\/(version\.json|env\.js)|\..*|screenshots\/.*|icons\/.*\.png)$/;

/** Every built file but the compressed copies, named as in a URL. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(gz|br)$/.test(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

const integrity = (path: string): string =>
  `sha256-${createHash('sha256').update(readFileSync(path)).digest('base64')}`;

/** What offline play needs of a built site. Kit's own list has no hashes, and no worker chunks. */
export function offlineList(folder: string): OfflineList {
  const { version } = JSON.parse(readFileSync(join(folder, '_app/version.json'), 'utf8'));
  const files = listFiles(folder)
    .filter((file) => file !== OFFLINE_LIST && !ONLINE_ONLY.test(file))
    .map((file) => [file.replace(/index\.html$/, ''), integrity(join(folder, file))]);
  return { version, files: Object.fromEntries(files) };
}

export function writeOfflineList(folder: string): OfflineList {
  const list = offlineList(folder);
  writeFileSync(join(folder, OFFLINE_LIST), JSON.stringify(list));
  return list;
}
