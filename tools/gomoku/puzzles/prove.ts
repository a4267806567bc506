// Proves every puzzle again at ten times the mining budget, and counts them by kind and rating.
import { parseArgs } from 'node:util';
import { createEngine } from '$lib/games/gomoku/engine/in-node';
import { PROVING_NODES } from '$lib/games/gomoku/puzzles/proof';
import { KINDS, type Puzzle } from '$lib/games/gomoku/puzzles/puzzle';
import { faultOf } from './claims';
import { COLLECTION, readPuzzles, writePuzzles } from './files';

const BANDS = [0, 1000, 1400, 1800, 2200];

function census(puzzles: Puzzle[]): Record<string, number> {
  const count = (test: (puzzle: Puzzle) => boolean): number => puzzles.filter(test).length;
  const bands = BANDS.map((least, index) => [
    `from ${least}`,
    count(({ rating }) => rating >= least && rating < (BANDS[index + 1] ?? Infinity)),
  ]);
  const renju = count(({ rule }) => rule === 'renju');
  return { ...Object.fromEntries(bands), all: puzzles.length, renju };
}

const { values } = parseArgs({
  options: {
    folder: { type: 'string', default: COLLECTION },
    prune: { type: 'boolean', default: false },
  },
});
const engine = createEngine({ tableBits: 18 });
const puzzles = readPuzzles(values.folder);
const proved = puzzles.filter((puzzle) => {
  const fault = faultOf(engine, puzzle, PROVING_NODES);
  if (fault) console.log(`${puzzle.id} (${puzzle.kind}, ${puzzle.rule}): ${fault}`);
  return !fault;
});
const rows = KINDS.map((kind) => [kind, census(proved.filter((each) => each.kind === kind))]);
console.table({ ...Object.fromEntries(rows), all: census(proved) });
const seconds = Math.round(process.cpuUsage().user / 1e6);
console.log(`${proved.length} of ${puzzles.length} proved, in ${seconds} s of CPU`);
if (values.prune) writePuzzles(values.folder, proved);
else if (proved.length < puzzles.length) process.exitCode = 1;
