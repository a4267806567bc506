import { ok, refuse, type Result } from '$lib/core/result';
import type { Translate } from '$lib/i18n';
import type { Point } from '../rules/board';
import { findFaults, MAX_MAZE_SIDE, MAX_PAR, MAX_QUOTA, MIN_MAZE_SIDE } from '../rules/maze';
import type { Maze, MazeFault } from '../rules/maze';

/** Why a text or a link holds no maze. Lines and columns count from 1. */
export type FormatProblem =
  | { kind: 'empty' | 'fileTooLarge' | 'notAMaze' | 'damagedLink' }
  | { kind: 'newerVersion'; version: number }
  | { kind: 'tooLarge' | 'tooSmall'; width: number; height: number }
  | { kind: 'wrongSize'; stated: string; width: number; height: number }
  | { kind: 'unknownField' | 'repeatedField' | 'badQuota' | 'badPar'; line: number; text: string }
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

/** Places beyond this many are marked in the editor, but not listed. */
const LISTED = 3;

function places(t: Translate, points: Point[]): string {
  const listed = points
    .slice(0, LISTED)
    .map(({ x, y }) => t('snake.place', { row: y + 1, column: x + 1 }));
  return (points.length > LISTED ? [...listed, '…'] : listed).join(t('app.listSeparator'));
}

/** Shows by its code a character that cannot be seen. */
function visible(symbol: string): string {
  const code = symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{Z}]/u.test(symbol) && symbol !== ' ' ? `U+${code}` : `“${symbol}”`;
}

export function explainMazeProblem(t: Translate, problem: MazeProblem): string {
  return t(`snake.mazeProblems.${problem.kind}`, {
    least: MIN_MAZE_SIDE,
    most: MAX_MAZE_SIDE,
    mostFood: MAX_QUOTA,
    mostPar: MAX_PAR,
    ...problem,
    ...('at' in problem && { at: places(t, problem.at), count: problem.at.length }),
    ...(problem.kind === 'badSymbol' && { symbol: visible(problem.text) }),
  });
}
