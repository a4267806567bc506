// Plays two Gomocup commands against each other, each opening with both colours.
import { RULE_SETS } from '$lib/games/gomoku/rules/lines';
import { pointName } from '$lib/games/gomoku/rules/notation';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { count } from './flags';
import { GomocupPlayer } from './gomocup-player';
import { parseMoves, balancedOpenings } from './openings';
import { playPair } from './referee';
import { describeMatchScore } from './match-score';
import { sequentialVerdict } from './sequential-test';

const USAGE =
  'Usage: match.ts "<command>" "<command>" [--openings file.json | --seed 1] [--games 100] [--ms 200] [--size 15] [--rule freestyle] [--draw-at moves] [--threads 1] [--sequential]';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    openings: { type: 'string' },
    seed: { type: 'string', default: '1' },
    games: { type: 'string', default: '100' },
    ms: { type: 'string', default: '200' },
    size: { type: 'string', default: '15' },
    rule: { type: 'string', default: 'freestyle' },
    'draw-at': { type: 'string', default: '400' },
    // For the first command. The second has one.
    threads: { type: 'string', default: '1' },
    // Stops as soon as it is plain whether the first command is the stronger.
    sequential: { type: 'boolean', default: false },
  },
});
if (positionals.length !== 2) throw new Error(USAGE);
const [games, ms, size, threads] = (['games', 'ms', 'size', 'threads'] as const).map((flag) =>
  count(flag, values[flag]),
);
const terms = {
  size,
  maxMoves: count('draw-at', values['draw-at']),
  rule: v.parse(v.picklist(RULE_SETS), values.rule),
};

function listOpenings(length: number): number[][] {
  if (values.openings === undefined) {
    const openings = balancedOpenings(count('seed', values.seed), size, terms.rule);
    return Array.from({ length }, () => openings.next().value);
  }
  const file: unknown = JSON.parse(readFileSync(values.openings, 'utf8'));
  const texts = v.parse(v.pipe(v.array(v.string()), v.nonEmpty()), file);
  return Array.from({ length }, (_, index) => parseMoves(texts[index % texts.length], size));
}

const openings = listOpenings(Math.ceil(games / 2));
const players = positionals.map(
  (command, index) => new GomocupPlayer(command, terms, ms, index === 0 ? threads : 1),
);
const points: number[] = [];
try {
  for (const opening of openings) {
    for (const game of await playPair(players[0], players[1], opening, terms)) {
      points.push(game.points);
      const moves = game.moves.map((point) => pointName(size, point)).join('');
      console.log(`${points.length}\t${game.points}${game.forfeit ? ' by forfeit' : ''}\t${moves}`);
    }
    if (values.sequential && sequentialVerdict(points) !== 'undecided') break;
  }
} finally {
  await Promise.all(players.map((player) => player.close()));
}

for (const { command, times } of players) {
  const mean = Math.round(times.reduce((sum, time) => sum + time, 0) / times.length);
  const longest = Math.round(times.reduce((most, time) => Math.max(most, time), 0));
  const late = times.filter((time) => time > ms).length;
  console.log(
    `${command}: ${times.length} moves, mean ${mean} ms, longest ${longest} ms, ${late} late`,
  );
}
console.log(`${positionals[0]}: ${describeMatchScore(points)}`);
if (values.sequential) console.log(`Sequential test: ${sequentialVerdict(points)}`);
