// Learns a network from files that `self-play.ts` wrote: afresh, or on from the one that `--from` names.
import { NETWORK_FILE } from '$lib/games/gomoku/engine/files';
import { createEngine } from '$lib/games/gomoku/engine/in-node';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { count } from '../flags';
import { writeNetwork } from './network-file';
import { samplesOf } from './samples';
import { Student, untrainedNetwork } from './student';
import { readGames } from './training-games';

const HELD_OUT_ONE_IN = 40;
const RATES = { afresh: 0.008, onwards: 0.004 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string' },
    out: { type: 'string', default: fileURLToPath(NETWORK_FILE) },
    epochs: { type: 'string', default: '4' },
  },
});
if (positionals.length === 0) throw new Error('Name one or more files of self-play games.');
const epochs = count('epochs', values.epochs);

const start = values.from ? readFileSync(values.from) : untrainedNetwork();
const engine = createEngine({ tableBits: 10 }, start);
const games = positionals.flatMap(readGames).map((game) => samplesOf(engine, game));
const heldOut = games.filter((_, index) => index % HELD_OUT_ONE_IN === 0).flat();
const training = games.filter((_, index) => index % HELD_OUT_ONE_IN > 0).flat();

const student = new Student(start);
const before = student.losses(heldOut);
student.learn(training, epochs, values.from ? RATES.onwards : RATES.afresh);
const after = student.losses(heldOut);
console.log(`${training.length} positions. Held-out losses:`);
for (const part of ['value', 'policy'] as const) {
  console.log(`  ${part} from ${before[part].toFixed(4)} to ${after[part].toFixed(4)}`);
}
writeNetwork(values.out, student.file());
