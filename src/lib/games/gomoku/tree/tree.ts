import type { Colour, Move, Point } from '../rules/board';
import { transcriptOf, type Transcript } from '../rules/game';
import type { GameResult } from './result';

export type Names = Record<Colour, string>;

/** A position. Its first child continues the line, and the others are variations. */
export interface TreeNode {
  children: MoveNode[];
  comment?: string;
  /** Short labels on the board. */
  marks?: Record<Point, string>;
  /** The game stopped here, so even the first child is a variation. */
  ends?: true;
}

/** Colours take turns down the tree; a pass lets one of them play twice. */
export interface MoveNode extends TreeNode {
  move: Move;
}

/** A game with all that is known and said of it. Every format reads into this, and writes from it. */
export interface GameTree extends Omit<Transcript, 'moves'> {
  root: TreeNode;
  names: Names;
  /** Only one that the moves do not show, such as a resignation. Read it through `resultOf`. */
  result: GameResult | null;
  event: string;
  date: string;
  /** What is said of the game as a whole, such as a puzzle's task. */
  summary?: string;
}

/** The way from the root to a node: which child to take at each step. */
export type Path = number[];

/** Moves that follow one another, as the children of the node before the first. */
export function chainOf(moves: Move[]): MoveNode[] {
  return moves.reduceRight<MoveNode[]>((children, move) => [{ move, children }], []);
}

/** A first `push` reserves room for 17 items, which is most of a book's memory and of the time to read it. */
export function appended<Item>(list: Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  list.push(item);
  return list;
}

export function treeOf(transcript: Transcript): GameTree {
  const { moves, ...start } = transcriptOf(transcript);
  const root = { children: chainOf(moves) };
  return { ...start, root, names: { black: '', white: '' }, result: null, event: '', date: '' };
}

/** The nodes that continue from one, up to the end of its line. */
export function continuation(from: TreeNode): MoveNode[] {
  const line: MoveNode[] = [];
  for (let node = from; !node.ends && node.children.length > 0; node = node.children[0]) {
    line.push(node.children[0]);
  }
  return line;
}

/** The game itself, without its variations. */
export function mainLine(tree: GameTree): Transcript {
  return transcriptOf({ ...tree, moves: continuation(tree.root).map(({ move }) => move) });
}

/** The nodes on a path, as far as the tree has them. */
export function nodesAlong(root: TreeNode, path: Path): MoveNode[] {
  const nodes: MoveNode[] = [];
  for (const index of path) {
    const child = (nodes.at(-1) ?? root).children.at(index);
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

/** A path, carried on to the end of its line. */
export function toEndOfLine(root: TreeNode, path: Path): Path {
  return [...path, ...continuation(nodesAlong(root, path).at(-1) ?? root).map(() => 0)];
}

/** How many moves follow a node, in all its variations. */
export function countMoves({ children }: TreeNode): number {
  return children.reduce((sum, child) => sum + 1 + countMoves(child), 0);
}
