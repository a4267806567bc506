import { writeFileSync } from 'node:fs';
import { unlinkLazyStyles } from './lazy-styles';
import { licences } from './licences';
import { compress, seal } from './seal';

unlinkLazyStyles('build');
writeFileSync('build/licences.txt', licences());
const { version, files } = seal('build');
compress('build');
console.log(`Release ${version}: ${files.length} files for offline play.`);
