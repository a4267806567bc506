// Each edit gives a new root, and copies only the nodes on its path.
import type { Move } from '../rules/board';
import { chainOf, type Path, type TreeNode } from './tree';

type Change = (node: TreeNode) => Partial<TreeNode>;

function changeAt<Node extends TreeNode>(node: Node, [index, ...rest]: Path, change: Change): Node {
  if (index === undefined) return { ...node, ...change(node) };
  return {
    ...node,
    children: node.children.with(index, changeAt(node.children[index], rest, change)),
  };
}

export function withComment(root: TreeNode, path: Path, comment: string): TreeNode {
  return changeAt(root, path, () => ({ comment: comment.trim() || undefined }));
}

/** Whatever is played at this node from now on is a variation. */
export function withEnd(root: TreeNode, path: Path): TreeNode {
  return changeAt(root, path, () => ({ ends: true }));
}

/** Follows the moves that the tree has already, and adds the rest. Gives the path to the last, too. */
export function withLine(
  root: TreeNode,
  from: Path,
  moves: Move[],
): { root: TreeNode; path: Path } {
  const path = [...from];
  let node = from.reduce<TreeNode>((parent, index) => parent.children[index], root);
  for (const [played, move] of moves.entries()) {
    const index = node.children.findIndex((child) => child.move === move);
    if (index < 0) {
      const added = moves.slice(played);
      return {
        root: changeAt(root, path, ({ children }) => ({
          children: [...children, ...chainOf(added)],
        })),
        path: [...path, node.children.length, ...added.slice(1).map(() => 0)],
      };
    }
    path.push(index);
    node = node.children[index];
  }
  return { root, path };
}

/** Removes a move with all that follows it. */
export function withoutMove(root: TreeNode, path: Path): TreeNode {
  return changeAt(root, path.slice(0, -1), (parent) => {
    const children = parent.children.toSpliced(path[path.length - 1], 1);
    return { children, ends: children.length > 0 ? parent.ends : undefined };
  });
}

/** Makes a path the start of the main line. */
export function withMainLine<Node extends TreeNode>(node: Node, [index, ...rest]: Path): Node {
  if (index === undefined) return node;
  const first = withMainLine(node.children[index], rest);
  return { ...node, ends: undefined, children: [first, ...node.children.toSpliced(index, 1)] };
}
