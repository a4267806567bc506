// Plays each strength, or those named, against the one below it. They change sides each match.
import { createRandom, nextSeed } from '$lib/core/random';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { STRENGTHS } from '$lib/games/blocks/rules/modes';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { count } from '../gomoku/flags';
import { describeMatchScore } from '../gomoku/match-score';
import { describePace, type Work } from './pace';
import { playMatch } from './referee';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    matches: { type: 'string', default: '40' },
    seed: { type: 'string', default: '1' },
  },
});
const matches = count('matches', values.matches);
const upper = v.parse(
  v.array(v.picklist(STRENGTHS.slice(1))),
  positionals.length ? positionals : STRENGTHS.slice(1),
);

for (const strength of upper) {
  const pair = [strength, STRENGTHS[STRENGTHS.indexOf(strength) - 1]];
  const random = createRandom(count('seed', values.seed));
  const work = pair.map((): Work => ({ pieces: 0, attack: 0, ticks: 0 }));
  const points: number[] = [];
  const rounds = { won: 0, played: 0 };

  while (points.length < matches) {
    const seat = points.length % 2;
    const { winners, totals, ticks } = playMatch(seat ? pair.toReversed() : pair, nextSeed(random));
    points.push(winners.at(-1) === seat ? 1 : 0);
    rounds.won += winners.filter((winner) => winner === seat).length;
    rounds.played += winners.length;
    [totals[seat], totals[1 - seat]].forEach(({ pieces, attack }, index) => {
      work[index].pieces += pieces;
      work[index].attack += attack;
      work[index].ticks += ticks;
    });
  }

  const seconds = Math.round(work[0].ticks / TICKS_PER_SECOND / rounds.played);
  console.log(`${pair.join(' against ')}: ${describeMatchScore(points)}`);
  console.log(`  won ${rounds.won} of ${rounds.played} rounds, of ${seconds} s on average`);
  pair.forEach((each, index) => console.log(`  ${each}: ${describePace(work[index])}`));
}
