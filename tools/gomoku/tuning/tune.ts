// Learns the evaluation and the policy afresh from files that `self-play.ts` wrote.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { count } from '../flags';
import { train } from './descent';
import { PolicyModel } from './policy-model';
import { addSamples, type Samples } from './samples';
import { readGames } from './training-games';
import { ValueModel } from './value-model';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: 'src/lib/games/gomoku/engine/eval/weights.json' },
    epochs: { type: 'string', default: '12' },
  },
});
if (positionals.length === 0) throw new Error('Name one or more files of self-play games.');
const epochs = count('epochs', values.epochs);

const samples: Samples = { values: [], policies: [[], []] };
for (const game of positionals.flatMap(readGames)) addSamples(samples, game);

const value = new ValueModel(samples.values);
const loss = train(value, samples.values, epochs);
console.log(`Evaluation: ${samples.values.length} positions, held-out loss ${loss.toFixed(4)}`);

const policies = samples.policies.map((positions) => {
  const policy = new PolicyModel();
  const loss = train(policy, positions, Math.ceil(epochs / 3));
  console.log(`Policy: ${positions.length} positions, held-out loss ${loss.toFixed(4)}`);
  return policy.rounded();
});
writeFileSync(values.out, JSON.stringify({ ...value.rounded(), policies }));
