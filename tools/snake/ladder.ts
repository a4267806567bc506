// Plays each strength of rival against the one below it. They change sides each round.
import { createRandom, nextSeed } from '$lib/core/random';
import { LEVELS } from '$lib/games/snake/rules/options';
import { parseArgs } from 'node:util';
import { count } from '../gomoku/flags';
import { describeMatchScore } from '../gomoku/match-score';
import { playRounds, pointsOf } from './referee';

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '600' },
    seed: { type: 'string', default: '1' },
  },
});
const random = createRandom(count('seed', values.seed));
const seeds = Array.from({ length: count('rounds', values.rounds) }, () => nextSeed(random));

for (const [below, strength] of LEVELS.slice(1).entries()) {
  const pair = [strength, LEVELS[below]];
  const rounds = playRounds(pair, seeds);
  console.log(`${pair.join(' against ')}: ${describeMatchScore(rounds.map(pointsOf))}`);
  pair.forEach((each, seat) => {
    const fruit = rounds.reduce((sum, { eaten }) => sum + eaten[seat], 0) / rounds.length;
    const crashes = rounds.filter(({ crashed }) => crashed[seat]).length;
    console.log(`  ${each}: ${fruit.toFixed(1)} fruit a round; crashed in ${crashes}`);
  });
}
