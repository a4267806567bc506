// For `npm install --global git+…`, npm builds in a temporary clone, but by mistake also links that
// clone in place of the package's folder, so the package vanishes with it. This undoes that link.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global, npm_config_global_prefix = '', npm_package_name = '' } = process.env;
const clone = realpathSync('.');
const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
const folder = join(npm_config_global_prefix, modules, npm_package_name);

const inTemporaryClone = npm_config_global === 'true' && basename(clone).startsWith('git-clone');
if (inTemporaryClone && existsSync(folder) && realpathSync(folder) === clone) {
  unlinkSync(folder);
  mkdirSync(folder);
}
