// Installs the dependencies unless they are current. Plain JavaScript: it runs before there are any.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(path: string) => Record<string, { version: string, optional?: boolean }>} */
const packagesIn = (path) =>
  existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};

const installed = packagesIn('node_modules/.package-lock.json');
const current = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) =>
    path === '' || optional || installed[path]?.version === version,
);

// The flags undo what a surrounding `npm install --global` or NODE_ENV=production passes down.
const flags = '--include=dev --global=false --location=project --dry-run=false --ignore-scripts';
if (!current) execSync(`npm ci --no-audit ${flags}`, { stdio: 'inherit' });
