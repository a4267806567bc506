// The kernel with its vector instructions replaced by plain loops. The app never imports this file.
import { execFileSync } from 'node:child_process';

const KERNEL = 'src/lib/games/gomoku/engine/kernel';

export function compilePlainKernel(): Uint8Array<ArrayBuffer> {
  const replacement = [
    '--replace',
    `${KERNEL}/network/vectors.ts`,
    '--with',
    `${KERNEL}/testing/plain-vectors.ts`,
  ];
  return new Uint8Array(
    execFileSync(process.execPath, [
      'tools/gomoku/compile.js',
      `${KERNEL}/index.ts`,
      ...replacement,
    ]),
  );
}
