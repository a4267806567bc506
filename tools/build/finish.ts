import { compress, seal } from './seal';

const { version, files } = seal('build');
compress('build');
console.log(`Release ${version}: ${files.length} files for offline play.`);
