import type { Translate } from '$lib/i18n';
import type { Point } from '../rules/board';
import { MAX_MAZE_SIDE, MAX_QUOTA, MIN_MAZE_SIDE } from '../rules/maze';
import type { MazeProblem } from './problem';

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
    ...problem,
    ...('at' in problem && { at: places(t, problem.at), count: problem.at.length }),
    ...(problem.kind === 'badSymbol' && { symbol: visible(problem.text) }),
  });
}
