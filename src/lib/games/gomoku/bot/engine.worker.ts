import { expose } from 'comlink';
import { Engine } from '../engine/engine';
import { findHint } from '../engine/coach/hint';
import { chooseMove } from '../engine/levels';
import { Reviewer } from '../engine/coach/review';
import type { Point, Position } from '../engine/position';
import type { Level } from '../rules/options';

const GLANCE = { milliseconds: 200 };

const engine = new Engine();
const reviewer = new Reviewer(engine, GLANCE);

/** Each call ends within two seconds; null means that no move is legal. */
const service = {
  move: (position: Position, level: Level, seed: number) =>
    chooseMove(engine, position, level, seed),
  hint: (position: Position) => findHint(engine, position, GLANCE),
  reviewMove: (position: Position, played: Point) => reviewer.review(position, played),
};
export type EngineService = typeof service;

expose(service);
