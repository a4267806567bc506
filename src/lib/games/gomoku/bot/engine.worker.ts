import { expose } from 'comlink';
import { Engine } from '../engine/engine';
import { findHint } from '../engine/coach/hint';
import { chooseMove } from '../engine/levels';
import { Reviewer } from '../engine/coach/review';
import type { EngineService } from './service';

const GLANCE = { milliseconds: 200 };

const engine = new Engine();
const reviewer = new Reviewer(engine, GLANCE);

expose({
  move: (position, level, seed) => chooseMove(engine, position, level, seed),
  hint: (position) => findHint(engine, position, GLANCE),
  reviewMove: (position, played) => reviewer.review(position, played),
} satisfies EngineService);
