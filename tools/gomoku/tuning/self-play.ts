// Plays the engine against itself and appends the games to a file, for `tune.ts` to learn from.
import { createRandom } from '$lib/core/random';
import { NETWORK_FILE } from '$lib/games/gomoku/engine/files';
import { createEngine } from '$lib/games/gomoku/engine/in-node';
import { RULE_SETS } from '$lib/games/gomoku/rules/lines';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { count } from '../flags';
import { playTrainingGame } from './play-game';
import { appendGame } from './training-games';

const { values } = parseArgs({
  options: {
    out: { type: 'string', default: 'games.jsonl' },
    games: { type: 'string', default: '1000' },
    nodes: { type: 'string', default: '2000' },
    seed: { type: 'string', default: '1' },
    network: { type: 'string', default: fileURLToPath(NETWORK_FILE) },
  },
});
const engine = createEngine({ tableBits: 15 }, readFileSync(values.network));
const random = createRandom(count('seed', values.seed));
for (let game = 0; game < count('games', values.games); game++) {
  const rule = RULE_SETS[game % RULE_SETS.length];
  appendGame(values.out, playTrainingGame(engine, random, rule, count('nodes', values.nodes)));
}
