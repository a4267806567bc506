import { writeOfflineList } from './offline-list';

const { version, files } = writeOfflineList('build');
console.log(`Release ${version}: ${Object.keys(files).length} files for offline play.`);
