import { expose } from 'comlink';
import { Engine } from '../engine/engine';
import type { Outlook } from '../engine/coach/advice';
import { findHint } from '../engine/coach/hint';
import { findLine } from '../engine/coach/line';
import { chooseSide, OPENING_NODES, openingStone } from '../engine/swap2';
import { chooseMove, STYLES } from '../engine/levels';
import { Reviewer } from '../engine/coach/review';
import type { Point, Position } from '../engine/position';
import { judgeAttack, PROVING_NODES, winningLine } from '../puzzles/proof';
import type { Move } from '../rules/board';
import type { Level } from '../rules/options';
import type { Swap2Choice } from '../rules/swap2';

const GLANCE = { milliseconds: 200 };

const engine = new Engine();
const reviewer = new Reviewer(engine, GLANCE);

/** Each call ends within a few seconds, or the time that it names; null means that no move is legal. */
const service = {
  move: (position: Position, level: Level, seed: number) =>
    chooseMove(engine, position, STYLES[level], seed),
  openingStone: (position: Position, level: Level, seed: number) =>
    openingStone(engine, position, { nodes: OPENING_NODES[level] }, seed),
  chooseSide: (position: Position, level: Level, choices: readonly Swap2Choice[]) =>
    chooseSide(engine, position, { nodes: OPENING_NODES[level] }, choices),
  judgeAttack: (after: Position) => judgeAttack(engine, after),
  winningLine: (position: Position) => winningLine(engine, position, PROVING_NODES),
  line: (position: Position, without: Point[], milliseconds: number) =>
    findLine(engine, position, without, { milliseconds }),
  hint: (position: Position) => findHint(engine, position, GLANCE),
  reviewMove: (position: Position, move: Move, known?: Outlook) =>
    reviewer.review(position, move, known),
};
export type EngineService = typeof service;

expose(service);
