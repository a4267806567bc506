// Has each strength, or those named, play without garbage.
import { STRENGTHS } from '$lib/games/blocks/rules/modes';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { count } from '../gomoku/flags';
import { describePace } from './pace';
import { playAlone } from './referee';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pieces: { type: 'string', default: '10000' },
    seed: { type: 'string', default: '1' },
  },
});
const strengths = v.parse(
  v.array(v.picklist(STRENGTHS)),
  positionals.length ? positionals : [...STRENGTHS],
);
const [pieces, seed] = [count('pieces', values.pieces), count('seed', values.seed)];

for (const strength of strengths) {
  const clears = new Map<string, number>();
  const tally = (name: string): unknown => clears.set(name, (clears.get(name) ?? 0) + 1);
  const before = process.cpuUsage();
  const { counts, garbage, ticks, ending } = playAlone(strength, seed, pieces, (event) => {
    if (event.type !== 'locked' || event.award.lines === 0) return;
    tally(`${event.award.spin} ${event.award.lines}`);
    if (event.award.backToBack) tally('back-to-back');
    if (event.award.perfect) tally('perfect');
  });
  const { user, system } = process.cpuUsage(before);
  const tallies = [...clears].map(([name, times]) => `${name}: ${times}`).sort();

  console.log(`${strength} ${ending ? 'topped out after' : 'survived'} ${counts.pieces} pieces`);
  console.log(`  ${describePace({ pieces: counts.pieces, attack: garbage.attack, ticks })}`);
  console.log(`  ${tallies.join(', ')}`);
  console.log(`  ${((user + system) / 1000 / counts.pieces).toFixed(1)} ms of CPU a piece`);
}
