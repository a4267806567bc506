import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { listFiles, writeOfflineList } from './offline-list';

// Kit compresses only the kinds of file that it knows, and Gomoku's network is not one.
for (const file of listFiles('build').filter((name) => name.endsWith('.bin'))) {
  writeFileSync(`build/${file}.gz`, gzipSync(readFileSync(`build/${file}`), { level: 9 }));
}

const { version, files } = writeOfflineList('build');
console.log(`Release ${version}: ${Object.keys(files).length} files for offline play.`);
