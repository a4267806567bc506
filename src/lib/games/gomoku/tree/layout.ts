import type { MoveNode, Path, TreeNode } from './tree';

/** A node in a drawing of the tree. Its column is its path's length. */
export interface Cell {
  node: TreeNode | MoveNode;
  path: Path;
  row: number;
  parentRow: number;
  /** Whether moves follow it that are not drawn. */
  folded: boolean;
}

/** A tree of more moves than this is drawn only along the route, with the first move of each branch. */
const MOST_DRAWN_WHOLE = 200;

function isSmall(root: TreeNode): boolean {
  const nodes = [root];
  for (const node of nodes)
    if (nodes.push(...node.children.slice(0, MOST_DRAWN_WHOLE + 1)) > MOST_DRAWN_WHOLE + 1)
      return false;
  return true;
}

/** Each line runs along a row, and each variation takes the first row below its fork that is free. */
export function layOut(root: TreeNode, route: Path): Cell[] {
  const whole = isSmall(root);
  const isOpen = (path: Path): boolean =>
    whole || path.every((index, step) => index === route[step]);
  const cells: Cell[] = [];
  /** By column, the first row that nothing has taken. */
  const free: number[] = [];

  function placeLine(first: TreeNode, start: Path, forkRow: number): void {
    const line = [{ node: first, path: start }];
    for (const { node, path } of line) {
      if (isOpen(path) && !node.ends && node.children.length > 0)
        line.push({ node: node.children[0], path: [...path, 0] });
    }
    // The column before the line holds the bend that leads to it.
    const columns = [Math.max(0, start.length - 1), ...line.map(({ path }) => path.length)];
    const row = Math.max(...columns.map((column) => free[column] ?? 0));
    for (const column of columns) free[column] = row + 1;

    for (const { node, path } of line) {
      const folded = !isOpen(path) && node.children.length > 0;
      cells.push({ node, path, row, parentRow: node === first ? forkRow : row, folded });
    }
    // The latest forks go first, so that no branch crosses another.
    for (const { node, path } of line.filter((each) => isOpen(each.path)).reverse()) {
      for (const [index, child] of node.children.entries()) {
        if (index > 0 || node.ends) placeLine(child, [...path, index], row);
      }
    }
  }
  placeLine(root, [], 0);
  return cells;
}
