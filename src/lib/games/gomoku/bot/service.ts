import type { Hint, MoveReview } from '../engine/coach/advice';
import type { Point, Position } from '../engine/position';
import type { Level } from '../rules/options';

/** What the worker offers. Each call ends within two seconds; null means that no move is legal. */
export interface EngineService {
  move(position: Position, level: Level, seed: number): Point | null;
  hint(position: Position): Hint | null;
  reviewMove(position: Position, played: Point): MoveReview;
}
