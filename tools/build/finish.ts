import { writeFileSync } from 'node:fs';
import { licences } from './licences';
import { writeOfflineList } from './offline-list';

writeFileSync('build/licences.txt', licences());
const { version, files } = writeOfflineList('build');
console.log(`Release ${version}: ${Object.keys(files).length} files for offline play.`);
