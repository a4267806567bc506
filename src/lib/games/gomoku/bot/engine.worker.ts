import { expose } from 'comlink';
import type { Outlook } from '../engine/coach/advice';
import { findHint } from '../engine/coach/hint';
import { findLine } from '../engine/coach/line';
import { Reviewer } from '../engine/coach/review';
import { Engine } from '../engine/engine';
import { chooseMove, STYLES } from '../engine/levels';
import type { Point, Position } from '../engine/position';
import { chooseSide, OPENING_NODES, openingStone } from '../engine/swap2';
import { judgeAttack, PROVING_NODES, winningLine } from '../puzzles/proof';
import type { Move } from '../rules/board';
import type { Level } from '../rules/options';
import type { Swap2Choice } from '../rules/swap2';
import { loadKernel, loadNetwork, startTeam } from './loading';

const GLANCE = { milliseconds: 200 };

/** The page sets it to 1 to end a search, where the two can share memory. */
let stopFlag: Int32Array | undefined;

function checkpoint(): void {
  if (stopFlag && Atomics.load(stopFlag, 0)) throw new Error('The search was stopped.');
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make());
}

const kernel = once(loadKernel);
const network = once(loadNetwork);
/** Enough for the opponents who never search, so that their first reply waits for no network. */
const glancer = once(async () => new Engine(await kernel(), { checkpoint }));
const searcher = once(async () => {
  const [engine, weights] = await Promise.all([glancer(), network()]);
  engine.useNetwork(weights);
  return engine;
});
const team = once(async () => startTeam({ compiled: await kernel(), network: await network() }));

function engineFor(level?: Level): Promise<Engine> {
  return level && !('reading' in STYLES[level]) ? glancer() : searcher();
}

/** Once prepared for, each call ends within a few seconds, or the time that it names; null means that no move is legal. */
const service = {
  watch(flag: Int32Array): void {
    stopFlag = flag;
  },
  /** Downloads what an opponent needs to move, or else what any question does. It may take long. */
  async prepare(level?: Level): Promise<void> {
    await engineFor(level);
  },
  async move(position: Position, level: Level, seed: number): Promise<Point | null> {
    const partners = 'threads' in STYLES[level] ? await team() : undefined;
    return chooseMove(await engineFor(level), position, STYLES[level], seed, partners);
  },
  openingStone: async (position: Position, level: Level, seed: number) =>
    openingStone(await searcher(), position, { nodes: OPENING_NODES[level] }, seed),
  chooseSide: async (position: Position, level: Level, choices: readonly Swap2Choice[]) =>
    chooseSide(await searcher(), position, { nodes: OPENING_NODES[level] }, choices),
  judgeAttack: async (after: Position) => judgeAttack(await searcher(), after),
  winningLine: async (position: Position) => winningLine(await searcher(), position, PROVING_NODES),
  line: async (position: Position, without: Point[], milliseconds: number) =>
    findLine(await searcher(), position, without, { milliseconds, partners: await team() }),
  hint: async (position: Position) => findHint(await searcher(), position, GLANCE),
  reviewMove: async (position: Position, move: Move, known?: Outlook) =>
    new Reviewer(await searcher(), GLANCE).review(position, move, known),
};
export type EngineService = typeof service;

expose(service);
