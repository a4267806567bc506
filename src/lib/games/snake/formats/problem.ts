import { ok, refuse, type Result } from '$lib/core/result';
import { findFaults, MAX_MAZE_SIDE, MIN_MAZE_SIDE, type Maze, type MazeFault } from '../rules/maze';

/** Why a text or a link holds no maze. Lines and columns count from 1. */
export type FormatProblem =
  | { kind: 'empty' | 'fileTooLarge' | 'notAMaze' | 'damagedLink' }
  | { kind: 'newerVersion'; version: number }
  | { kind: 'tooLarge' | 'tooSmall'; width: number; height: number }
  | { kind: 'wrongSize'; stated: string; width: number; height: number }
  | { kind: 'unknownField' | 'repeatedField' | 'badQuota'; line: number; text: string }
  | { kind: 'badSymbol'; line: number; column: number; text: string }
  | { kind: 'unevenRow'; line: number; length: number; width: number };

export type MazeProblem = FormatProblem | MazeFault;

export function sizeProblem(width: number, height: number): FormatProblem | null {
  if (Math.max(width, height) > MAX_MAZE_SIDE) return { kind: 'tooLarge', width, height };
  if (Math.min(width, height) < MIN_MAZE_SIDE) return { kind: 'tooSmall', width, height };
  return null;
}

/** Lets through only a maze that can be played. */
export function playable(parsed: Result<Maze, FormatProblem>): Result<Maze, MazeProblem> {
  if (!parsed.ok) return parsed;
  const [fault] = findFaults(parsed.value);
  return fault ? refuse(fault) : ok(parsed.value);
}
