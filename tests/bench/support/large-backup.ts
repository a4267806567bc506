import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { makeBackup } from '$lib/records/backup/format';
import { playSample, sampleGames } from '../../../tools/records/sample-runs';

const HOUR_MS = 3_600_000;
const BATCH = 100;

/**
 * Writes a backup that ends at a number of records or of bytes, and gives how many records it holds.
 * Half are in one table, the worst case for its page. The bots stop after 60 moves.
 */
export async function writeBackup(path: string, { records = Infinity, bytes = Infinity }) {
  const games = await sampleGames();
  const link = games.find(({ rules }) => rules.id === 'link');
  const pool = games
    .flatMap((game) => Object.keys(game.samples.options).map((mode) => ({ game, mode })))
    .flatMap(({ game, mode }, seed) => [
      playSample(game, mode, { seed, patience: 60 }),
      playSample(link, 'timed', { seed, patience: 60 }),
    ])
    .filter(({ run }) => run.origin !== 'practice');

  let [count, size] = [0, 0];
  function* batches() {
    const batch = [];
    while (count < records && size < bytes) {
      const { run, outcome } = pool[count % pool.length];
      const date = Date.now() - count++ * HOUR_MS;
      const entry = { date, outcome, run: { ...run, id: crypto.randomUUID() } };
      size += Buffer.byteLength(`${JSON.stringify(entry)},\n`);
      if (batch.push(entry) === BATCH) yield batch.splice(0);
    }
    yield batch;
  }
  await pipeline((await makeBackup({ records: batches() })).stream(), createWriteStream(path));
  return count;
}
