// Trains the network round by round: self-play on every core, learning from the latest games, and a
// sequential test. A network that wins it is shipped. Stop this at any time; run again, it goes on.
import { NETWORK_FILE } from '$lib/games/gomoku/engine/files';
import { createEngine } from '$lib/games/gomoku/engine/in-node';
import { RULE_SETS } from '$lib/games/gomoku/rules/lines';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { count } from '../flags';
import { describeMatchScore } from '../match-score';
import { balancedOpenings } from '../openings';
import { playPair, type Player } from '../referee';
import { sequentialVerdict } from '../sequential-test';
import { writeNetwork } from './network-file';
import { readGames, TRAINING_SIZE as SIZE } from './training-games';

/** Older games were played by weaker networks. */
const ROUNDS_LEARNT_FROM = 4;
const TEST = { nodes: 3000, maxMoves: 100 };

const { values } = parseArgs({
  options: {
    folder: { type: 'string', default: 'training' },
    network: { type: 'string', default: fileURLToPath(NETWORK_FILE) },
    rounds: { type: 'string', default: '10' },
    games: { type: 'string', default: '40000' },
    nodes: { type: 'string', default: '2000' },
    'test-games': { type: 'string', default: '4000' },
  },
});
const { folder, network, nodes } = values;
const [rounds, games, testGames] = (['rounds', 'games', 'test-games'] as const).map((flag) =>
  count(flag, values[flag]),
);

async function run(script: string, ...args: string[]): Promise<void> {
  const [code] = await once(fork(new URL(script, import.meta.url), args), 'exit');
  if (code !== 0) throw new Error(`${script} failed.`);
}

function gameFiles(from: number, to: number): string[] {
  const isWanted = (round: number): boolean => round >= from && round <= to;
  return readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl') && isWanted(parseInt(name)))
    .map((name) => join(folder, name));
}

/** Each start plays into new files with new seeds, so that no game is played twice. */
async function playRound(round: number): Promise<void> {
  const files = gameFiles(round, round);
  const left = games - files.flatMap(readGames).length;
  const players = Math.max(0, Math.min(left, availableParallelism()));
  const share = String(Math.ceil(left / players));
  await Promise.all(
    Array.from({ length: players }, (_, player) => {
      const seed = String(round * 10_000 + files.length + player);
      const out = join(folder, `${round}-${seed}.jsonl`);
      return run(
        'self-play.ts',
        '--network',
        network,
        '--games',
        share,
        '--nodes',
        nodes,
        '--seed',
        seed,
        '--out',
        out,
      );
    }),
  );
}

async function test(candidate: string, seed: number): Promise<number[]> {
  const [challenger, holder] = [candidate, network].map((file): Player => {
    const engine = createEngine({ tableBits: 16 }, readFileSync(file));
    return {
      newGame: () => engine.forget(),
      move: (position) => engine.analyse(position, { nodes: TEST.nodes })?.point ?? null,
    };
  });
  const openings = RULE_SETS.map((rule) => balancedOpenings(seed, SIZE, rule));
  const points: number[] = [];
  while (points.length < testGames && sequentialVerdict(points) === 'undecided') {
    const turn = (points.length / 2) % RULE_SETS.length;
    const terms = { size: SIZE, rule: RULE_SETS[turn], maxMoves: TEST.maxMoves };
    const pair = await playPair(challenger, holder, openings[turn].next().value, terms);
    points.push(...pair.map((game) => game.points));
  }
  return points;
}

setPriority(constants.priority.PRIORITY_LOW);
mkdirSync(folder, { recursive: true });
for (let round = 1; round <= rounds; round++) {
  const [candidate, result] = ['bin', 'txt'].map((ending) => join(folder, `${round}.${ending}`));
  if (!existsSync(candidate)) {
    await playRound(round);
    await run(
      'tune.ts',
      '--from',
      network,
      '--out',
      candidate,
      ...gameFiles(round - ROUNDS_LEARNT_FROM + 1, round),
    );
  }
  if (!existsSync(result)) {
    const points = await test(candidate, round);
    const verdict = sequentialVerdict(points);
    if (verdict === 'stronger') writeNetwork(network, readFileSync(candidate));
    writeFileSync(result, `${verdict}, ${describeMatchScore(points)}`);
  }
  console.log(`Round ${round}: ${readFileSync(result, 'utf8')}`);
}
