// `recess read` on the largest backup that it takes, and on small malformed ones. MB=20 tries it small.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, round } from './support/figures';
import { writeBackup } from './support/large-backup';

const LARGE_BYTES = Number(process.env.MB ?? 499) * 1e6;
const SMALL_BYTES = 350_000;
const SAMPLES = 5;
/** Loaded before the command: writes the process's peak resident memory, in KiB, to a pipe of its own. */
const REPORT_PEAK = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

const folder = mkdtempSync(join(tmpdir(), 'recess-bench-'));
const file = join(folder, 'backup.json');

function read() {
  const start = performance.now();
  const command = [process.execPath, '--import', REPORT_PEAK, 'dist/recess.js', 'read', file];
  // Through a shell, since a direct child's peak starts at the size of this process.
  const { status, output } = spawnSync('sh', ['-c', '"$@"; exit $?', 'sh', ...command], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const [, printed, message, peak] = output;
  return { status, printed, message, ms: performance.now() - start, MB: (peak * 1024) / 1e6 };
}

async function malformed() {
  await writeBackup(file, { bytes: SMALL_BYTES });
  const sound = readFileSync(file, 'utf8');
  const start = sound.slice(0, sound.indexOf('[') + 1);
  const files = {
    'two bytes, as a control': '{}',
    'first quote of a record lost': sound.replace('"date"', 'date"'),
    'last quote lost': sound.replace('"progress"', '"progress'),
    'cut short': sound.slice(0, -1000),
    'a string without end': `${start}"${'a'.repeat(SMALL_BYTES)}`,
    'escapes without end': `${start}"${'\\"'.repeat(SMALL_BYTES / 2)}`,
    'brackets without end': start + '['.repeat(SMALL_BYTES),
    'a number without end': start + '1'.repeat(SMALL_BYTES),
    'spaces without end': start + ' '.repeat(SMALL_BYTES),
  };
  return Object.entries(files).map(([fault, text]) => {
    writeFileSync(file, text);
    const runs = Array.from({ length: SAMPLES }, read);
    assert.equal(runs[0].status, 1, `${fault} is refused`);
    const ms = round(median(runs.map(({ ms }) => ms)), 0);
    return { fault, [`median of ${SAMPLES}, ms`]: ms, message: runs[0].message.slice(8, 68) };
  });
}

async function large() {
  const records = await writeBackup(file, { bytes: LARGE_BYTES });
  const { printed, message, ms, MB } = read();
  assert.equal(message, '');
  assert.equal(JSON.parse(printed).verified.records, records);
  const size = round(statSync(file).size / 1e6);
  return { 'file MB': size, records, seconds: round(ms / 1000), 'peak MB': round(MB, 0) };
}

try {
  console.table(await malformed());
  console.table([await large()]);
} finally {
  rmSync(folder, { recursive: true });
}
