import { spawnSync } from 'node:child_process';

/** Loaded before the command: writes the process's peak resident memory, in KiB, to a pipe of its own. */
const REPORT_PEAK = `data:text/javascript,import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs the built `recess` command to its end. */
export function runRecess(args: string[], input = '') {
  const command = [process.execPath, '--import', REPORT_PEAK, 'dist/recess.js', ...args];
  // Through a shell, since a direct child's peak starts at the size of this process.
  const { status, output } = spawnSync('sh', ['-c', '"$@"; exit $?', 'sh', ...command], {
    input,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const [, printed, message, peak] = output;
  return { status, printed, message, peakBytes: Number(peak) * 1024 };
}
