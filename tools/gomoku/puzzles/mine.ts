// Plays the engine against itself, and keeps at most one win and one defence from each game.
import { parseArgs } from 'node:util';
import { createRandom, nextInt, pick, type Random } from '$lib/core/random';
import { createEngine } from '$lib/games/gomoku/engine/in-node';
import { PROVEN } from '$lib/games/gomoku/engine/shared/score';
import { positionOf } from '$lib/games/gomoku/engine/position';
import { findWin, MINING_NODES, winningLine } from '$lib/games/gomoku/puzzles/proof';
import { idOf, lengthOf, type Kind, type Puzzle } from '$lib/games/gomoku/puzzles/puzzle';
import { PASS, pointsOf, USUAL_SIZE as SIZE } from '$lib/games/gomoku/rules/board';
import {
  emptyTranscript,
  gameAfter,
  place,
  setUp,
  toMove,
  whyIllegal,
  type Game,
  type Transcript,
} from '$lib/games/gomoku/rules/game';
import type { RuleSet } from '$lib/games/gomoku/rules/lines';
import { count } from '../flags';
import {
  isForcing,
  kindOfWin,
  legalPoints,
  loses,
  positionAt,
  scoreAfter,
  winsAfterPass,
} from './claims';
import { rate } from './difficulty';
import { COLLECTION, writePuzzles } from './files';

const PLAYING_NODES = 250;
const SIFTING_NODES = 2500;
const MAX_MOVES = 70;
const STRAY_ONE_IN = 8;
/** Well above what the re-proof asks, since a deeper search often thinks less of a defence. */
const SAFE_SCORE = -60;

/** For each rule, how many wins to keep of each length, from a win in 2. */
const WANTED: Record<Exclude<Kind, 'defend'>, number[]> = {
  fours: [35, 55, 45, 35, 20, 12, 6, 4],
  threats: [0, 30, 55, 55, 45, 30, 20, 12],
  trap: [25, 35, 35, 25, 15, 10, 5],
};
const WANTED_DEFENCES = 130;

const engine = createEngine({ tableBits: 15 });
const carelessEngine = createEngine({ tableBits: 12 });
const found = new Map<string, Puzzle>();
const kept = new Map<string, number>();

const shelfOf = (rule: RuleSet, kind: Kind, length: number): string => `${rule} ${kind} ${length}`;

/** The share of a shelf that is still empty. */
function room(rule: RuleSet, kind: Kind, length: number): number {
  const wanted = kind === 'defend' ? WANTED_DEFENCES : (WANTED[kind][length - 2] ?? 0);
  return wanted && 1 - (kept.get(shelfOf(rule, kind, length)) ?? 0) / wanted;
}

function keep(line: Transcript, kind: Kind): void {
  const id = idOf(line);
  if (found.has(id)) return;
  found.set(id, { ...line, id, kind, rating: rate(engine, line, kind) });
  const shelf = shelfOf(line.rule, kind, lengthOf(line));
  kept.set(shelf, (kept.get(shelf) ?? 0) + 1);
}

/** Each score is the mover's. So that traps arise, Black sees a forbidden point only when it is refused. */
function play(random: Random, rule: RuleSet): { game: Game; scores: number[] } {
  const game = setUp(emptyTranscript(SIZE, rule));
  const near = (): number => 5 + nextInt(random, 5);
  while (game.moves.length < 4) place(game, near() * SIZE + near());
  const scores = game.moves.map(() => 0);
  while (!game.ending && game.moves.length < MAX_MOVES) {
    const position = positionOf(game);
    const limits = { nodes: PLAYING_NODES, needsScore: true };
    const rash =
      rule === 'renju' && position.toMove === 'black'
        ? carelessEngine.analyse({ ...position, rule: 'freestyle' }, limits)
        : null;
    const best = rash && !whyIllegal(game, rash.point) ? rash : engine.analyse(position, limits);
    if (!best) break;
    scores.push(best.score);
    const strays = Math.abs(best.score) < PROVEN && nextInt(random, STRAY_ONE_IN) === 0;
    const point = strays
      ? pick(random, engine.instinctiveMoves(position).slice(0, 5)).point
      : best.point;
    if (place(game, point)) throw new Error('The engine chose an illegal move.');
  }
  return { game, scores };
}

/** The rest of a game, with its earlier moves as stones that stand in no order. */
function from(game: Game, moves: number): Transcript {
  const board = gameAfter(game, moves);
  const setup = { black: pointsOf(board, 'black'), white: pointsOf(board, 'white') };
  const { size, rule } = game;
  return { size, rule, setup, first: toMove(board), moves: game.moves.slice(moves) };
}

function mineWin(game: Game): void {
  if (game.ending?.kind !== 'five') return;
  const end = game.moves.length;
  const isTrap = whyIllegal(gameAfter(game, end - 2), game.moves[end - 1])?.kind === 'forbidden';
  const kinds: Kind[] = isTrap ? ['trap'] : ['fours', 'threats'];
  const options: { line: Transcript; kind: Kind; room: number }[] = [];
  for (let length = 2; length <= 9 && end - 2 * length >= 7; length++) {
    if (kinds.every((kind) => room(game.rule, kind, length) <= 0)) continue;
    const line = from(game, end - 2 * length + 1);
    if (!isForcing(engine, line)) break;
    const kind = kindOfWin(line);
    // Few games can fill the long shelves, so those come first.
    if (kind && room(game.rule, kind, length) > 0)
      options.push({ line, kind, room: room(game.rule, kind, length) * length });
  }
  for (const option of options.sort((a, b) => b.room - a.room).slice(0, 2)) {
    const position = positionAt(option.line, 0);
    // A puzzle that begins by blocking a four begins a move too soon.
    if (findWin(engine, positionAt({ ...option.line, moves: [PASS] }, 1), 1)?.plies === 1) continue;
    if (winsAfterPass(engine, option.line, SIFTING_NODES)) continue;
    const win = findWin(engine, position, MINING_NODES);
    const moves = win && winningLine(engine, position, MINING_NODES);
    if (!moves || moves.length !== win.plies) continue;
    const line = { ...option.line, moves };
    const kind = kindOfWin(line);
    if (kind && room(game.rule, kind, lengthOf(line)) > 0 && isForcing(engine, line))
      return keep(line, kind);
  }
}

function onlyDefence(start: Transcript): number | null {
  const position = positionAt(start, 0);
  const likely = engine.instinctiveMoves(position).map(({ point }) => point);
  const holding: number[] = [];
  const sift = (points: number[]): boolean =>
    points.every(
      (point) => loses(engine, position, point, SIFTING_NODES) || holding.push(point) < 2,
    );
  if (!sift(likely) || holding.length === 0) return null;
  if (scoreAfter(engine, position, holding[0], SIFTING_NODES) < SAFE_SCORE) return null;
  const score = scoreAfter(engine, position, holding[0], MINING_NODES);
  if (score < SAFE_SCORE || score >= PROVEN) return null;
  return sift(legalPoints(start, 0).filter((point) => !likely.includes(point))) ? holding[0] : null;
}

function mineDefence(game: Game, scores: number[]): void {
  if (room(game.rule, 'defend', 1) <= 0) return;
  for (let moves = scores.length - 1; moves >= 9; moves--) {
    if (scores[moves] < SAFE_SCORE - 100 || scores[moves] >= PROVEN) continue;
    const ifPassed = positionOf({ ...game, moves: [...game.moves.slice(0, moves), PASS] });
    if ((findWin(engine, ifPassed, 1)?.plies ?? 1) === 1) continue;
    const start = from(game, moves);
    const defence = onlyDefence(start);
    if (defence !== null) return keep({ ...start, moves: [defence] }, 'defend');
  }
}

const { values } = parseArgs({
  options: {
    out: { type: 'string', default: COLLECTION },
    games: { type: 'string', default: '3000' },
    seed: { type: 'string', default: '1' },
  },
});
const random = createRandom(count('seed', values.seed));
const games = count('games', values.games);
for (let played = 1; played <= games; played++) {
  // Traps are rare, so two games in three are Renju.
  const { game, scores } = play(random, played % 3 === 0 ? 'freestyle' : 'renju');
  mineWin(game);
  mineDefence(game, scores);
  if (played % 100 > 0 && played < games) continue;
  writePuzzles(values.out, [...found.values()]);
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`${played} games, ${found.size} puzzles, ${seconds} s of CPU`);
}
