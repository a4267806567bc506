// Gives the engine positions with one known winning move: [{ "moves": "h8i9…", "win": "g7" }, …].
import { createEngine } from '$lib/games/gomoku/engine/in-node';
import { movesToEnd, PROVEN } from '$lib/games/gomoku/engine/shared/score';
import { pointName } from '$lib/games/gomoku/rules/notation';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { count } from './flags';
import { parseMoves, positionAfter } from './openings';

const SIZE = 15;
const Puzzles = v.array(v.object({ moves: v.string(), win: v.string() }));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { ms: { type: 'string', default: '1000' } },
});
if (positionals.length !== 1) throw new Error('Name one file of positions.');
const puzzles = v.parse(Puzzles, JSON.parse(readFileSync(positionals[0], 'utf8')));
const milliseconds = count('ms', values.ms);

const engine = createEngine();
let found = 0;
let proven = 0;
for (const { moves, win } of puzzles) {
  engine.forget();
  const analysis = engine.analyse(positionAfter(parseMoves(moves, SIZE), SIZE, 'freestyle'), {
    milliseconds,
  });
  if (!analysis) throw new Error(`No move is legal after ${moves}.`);
  const played = pointName(SIZE, analysis.point);
  const hasProof = analysis.score >= PROVEN;
  if (played === win) {
    found++;
    if (hasProof) proven++;
  } else {
    const claim = hasProof ? `proves a win in ${movesToEnd(analysis.score)}` : 'no proof';
    console.log(`${moves}: played ${played} (${claim}), not ${win}`);
  }
}
console.log(`${found} of ${puzzles.length} found, ${proven} of them with a proof`);
