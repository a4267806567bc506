// Plays each level against the one below it.
import { RULE_SETS } from '$lib/games/gomoku/rules/lines';
import { LEVELS } from '$lib/games/gomoku/rules/options';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { count } from './flags';
import { playerAt } from './level-player';
import { balancedOpenings } from './openings';
import { playPair } from './referee';
import { describeMatchScore } from './match-score';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    rule: { type: 'string', default: 'freestyle' },
  },
});
const terms = { size: 15, rule: v.parse(v.picklist(RULE_SETS), values.rule) };
const games = count('games', values.games);
const upper = v.parse(
  v.array(v.picklist(LEVELS.slice(1))),
  positionals.length ? positionals : LEVELS.slice(1),
);

for (const level of upper) {
  const below = LEVELS[LEVELS.indexOf(level) - 1];
  let seed = 0;
  const [first, second] = [level, below].map((each) => playerAt(each, () => (seed += 1000)));
  const openings = balancedOpenings(count('seed', values.seed), terms.size, terms.rule);
  const points: number[] = [];
  while (points.length < games) {
    const pair = await playPair(first, second, openings.next().value, terms);
    points.push(...pair.map((game) => game.points));
    if (points.length % 20 === 0 && points.length < games)
      console.error(`  so far ${describeMatchScore(points)}`);
  }
  console.log(`${level} against ${below}: ${describeMatchScore(points)}`);
}
