import { unlinkLazyStyles } from './lazy-styles';
import { compress, seal } from './seal';

unlinkLazyStyles('build');
const { version, files } = seal('build');
compress('build');
console.log(`Release ${version}: ${files.length} files for offline play.`);
