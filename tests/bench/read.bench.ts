// `recess read` on the largest backup that it takes, and on small malformed ones. MB=20 tries it small.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, round } from './support/figures';
import { writeBackup } from './support/large-backup';
import { runRecess } from './support/peak-memory';

const LARGE_BYTES = Number(process.env.MB ?? 499) * 1e6;
const SMALL_BYTES = 350_000;
const SAMPLES = 5;

const folder = mkdtempSync(join(tmpdir(), 'recess-bench-'));
const file = join(folder, 'backup.json');

function read() {
  const start = performance.now();
  const { peakBytes, ...result } = runRecess(['read', file]);
  return { ...result, ms: performance.now() - start, MB: peakBytes / 1e6 };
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
