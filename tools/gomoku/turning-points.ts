// Reviews games between neighbours on the ladder, and counts how each loss is explained.
import { parseArgs } from 'node:util';
import {
  downfallOf,
  reviewBackward,
  withProofsCarried,
  type Reviews,
} from '$lib/games/gomoku/engine/coach/game-review';
import { Reviewer } from '$lib/games/gomoku/engine/coach/review';
import { createEngine } from '$lib/games/gomoku/engine/in-node';
import { emptyTranscript, gameAfter } from '$lib/games/gomoku/rules/game';
import { LEVELS } from '$lib/games/gomoku/rules/options';
import { count } from './flags';
import { playerAt } from './level-player';
import { playGame } from './referee';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    nodes: { type: 'string', default: '40000' },
  },
});
const terms = { size: 15, rule: 'freestyle' } as const;
let seed = count('seed', values.seed);
const PLAYERS = LEVELS.slice(0, LEVELS.indexOf('expert') + 1).map((level) =>
  playerAt(level, () => (seed += 1000)),
);
const glance = { nodes: count('nodes', values.nodes) };
const games = count('games', values.games);
const counts = { 'turning-point': 0, slid: 0, 'already-lost': 0, 'off-the-board': 0 };

for (let round = 0, lost = 0; lost < games; round++) {
  const rung = (round >> 1) % (PLAYERS.length - 1);
  const [black, white] = [PLAYERS[rung + (round % 2)], PLAYERS[rung + 1 - (round % 2)]];
  const { moves } = await playGame(black, white, [], terms);
  const game = gameAfter({ ...emptyTranscript(terms.size, terms.rule), moves });
  if (!game.ending?.winner) continue;
  const reviewer = new Reviewer(createEngine(), glance);
  let reviews: Reviews = [];
  for await (const latest of reviewBackward(game, (...asked) => reviewer.review(...asked)))
    reviews = latest;
  const whole = withProofsCarried(reviews).filter((review) => review !== undefined);
  const downfall = downfallOf(whole, game.ending.winner === 'black' ? 'white' : 'black');
  counts[downfall.kind]++;
  lost++;
  console.error(`  ${moves.length} moves: ${JSON.stringify(downfall)}`);
}
console.log(counts);
