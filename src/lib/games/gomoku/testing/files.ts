// Opens files for tests, and names their points as players do. The app never imports this file.
import { english } from '../../../../../tests/languages';
import { openFile } from '../formats/open-file';
import { explainFileProblem } from '../formats/problems';
import type { Move } from '../rules/board';
import { moveName } from '../rules/notation';
import { resultOf } from '../tree/result';
import { mainLine, type GameTree, type TreeNode } from '../tree/tree';

/** As in `h8 (h9 i7) (i9)`: where a line forks, each branch is in brackets. */
export function drawTree(size: number, { children, ends }: TreeNode): string {
  const branches = children.map((child) =>
    `${moveName(size, child.move)} ${drawTree(size, child)}`.trim(),
  );
  if (ends) branches.unshift('');
  return branches.length > 1
    ? branches.map((branch) => `(${branch})`).join(' ')
    : branches.join('');
}

interface Opened extends GameTree {
  tree: GameTree;
  count: number;
  notes: string[];
  /** The main line, the whole tree, and each colour's set-up stones. */
  moves: string;
  drawn: string;
  black: string;
  white: string;
}

/** One game of a file. It throws the message that a player would get instead. */
export function open(content: string | Uint8Array, index = 0, name = 'game'): Opened {
  const file = openFile(
    name,
    typeof content === 'string' ? new TextEncoder().encode(content) : content,
  );
  if (!file.ok) throw new Error(explainFileProblem(english, file.problem));
  const opened = file.value.game(index);
  if (!opened.ok) throw new Error(explainFileProblem(english, opened.problem));
  const { tree, notes } = opened.value;
  const list = (moves: Move[]): string => moves.map((move) => moveName(tree.size, move)).join(' ');
  return {
    ...tree,
    tree,
    count: file.value.count,
    result: resultOf(tree),
    notes: notes.map(({ kind }) => kind),
    moves: list(mainLine(tree).moves),
    drawn: drawTree(tree.size, tree.root),
    black: list(tree.setup.black),
    white: list(tree.setup.white),
  };
}
