// Tunes the search's margins by simultaneous perturbation: two engines, nudged opposite ways in
// every margin at once, play an opening with both colours, and the margins move towards the winner.
// The games are kept, since `tune.ts` can learn from them too.
import { createRandom, nextInt } from '$lib/core/random';
import { createEngine } from '$lib/games/gomoku/engine/in-node';
import { MARGINS, type Margins } from '$lib/games/gomoku/engine/search/margins';
import { RULE_SETS } from '$lib/games/gomoku/rules/lines';
import { parseArgs } from 'node:util';
import { count } from '../flags';
import { balancedOpenings } from '../openings';
import { playPair, type Player } from '../referee';
import { appendGame, TRAINING_SIZE as SIZE } from './training-games';

const MAX_MOVES = 80;
/** Margins are tuned by their logarithms, so these are shares of a margin. */
const NUDGE = 0.4;
const FIRST_STEP = 0.016;

const { values } = parseArgs({
  options: {
    pairs: { type: 'string', default: '2000' },
    nodes: { type: 'string', default: '5000' },
    out: { type: 'string', default: 'games.jsonl' },
    seed: { type: 'string', default: '1' },
  },
});
const [pairs, nodes, seed] = (['pairs', 'nodes', 'seed'] as const).map((flag) =>
  count(flag, values[flag]),
);

const names = Object.keys(MARGINS);
const logarithms = Object.values(MARGINS).map(Math.log);

function nudged(nudges: number[]): Margins {
  const values = Object.fromEntries(
    names.map((name, index) => [
      name,
      Math.round(Math.exp(logarithms[index] + (nudges[index] ?? 0))),
    ]),
  );
  return { ...MARGINS, ...values };
}

const scores: number[] = [];
const engines = [0, 1].map(() => createEngine({ tableBits: 16 }));
const [up, down] = engines.map((engine): Player => {
  return {
    newGame: () => engine.forget(),
    move: (position) => {
      const analysis = engine.analyse(position, { nodes, needsScore: true });
      if (analysis) scores.push(analysis.score);
      return analysis?.point ?? null;
    },
  };
});
const random = createRandom(seed);
const openings = RULE_SETS.map((rule) => balancedOpenings(seed, SIZE, rule));

for (let pair = 1; pair <= pairs; pair++) {
  const signs = names.map(() => nextInt(random, 2) * 2 - 1);
  engines[0].useMargins(nudged(signs.map((sign) => sign * NUDGE)));
  engines[1].useMargins(nudged(signs.map((sign) => -sign * NUDGE)));
  const rule = RULE_SETS[pair % RULE_SETS.length];
  const opening = openings[pair % RULE_SETS.length].next().value;
  const [first, second] = await playPair(up, down, opening, {
    size: SIZE,
    rule,
    maxMoves: MAX_MOVES,
  });
  for (const { moves } of [first, second]) {
    const best = moves.slice(opening.length);
    appendGame(values.out, {
      rule,
      moves,
      opening: opening.length,
      best,
      scores: scores.splice(0, best.length),
    });
  }
  const step = FIRST_STEP * (1 - (0.7 * pair) / pairs) * (first.points + second.points - 1);
  signs.forEach((sign, index) => (logarithms[index] += sign * step));
  if (pair % 100 === 0 || pair === pairs) console.log(pair, JSON.stringify(nudged([])));
}
