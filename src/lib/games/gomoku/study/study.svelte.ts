import { listeners } from '$lib/core/listeners';
import { PASS, type Move } from '../rules/board';
import { gameAfter, whyIllegal, type Game, type IllegalMove, type Transcript } from '../rules/game';
import type { RuleSet } from '../rules/lines';
import { withComment, withEnd, withLine, withMainLine, withoutMove } from '../tree/edit';
import {
  countMoves,
  mainLine,
  nodesAlong,
  toEndOfLine,
  type GameTree,
  type MoveNode,
  type Names,
  type Path,
  type TreeNode,
} from '../tree/tree';
import type { Subject } from './subject';

/** `step` leaves the tree as it was. An `edit` is the player's own work; a `light` change takes one tap to make again. */
export type Change = 'step' | 'light' | 'edit';

type Undo = () => void;

/** A game opens at its end. An opening book, of which the first line is a small part, opens at its start. */
function firstPlace({ root }: GameTree): Path {
  const end = toEndOfLine(root, []);
  return countMoves(root) > 5 * end.length ? [] : end;
}

/** A game tree, and the place in it that is on the board. */
export class Study implements Subject {
  tree: GameTree;
  readonly own: Subject['own'];
  /** The line being stepped through. It goes on past the board, so that forward undoes back. */
  route: Path;
  /** How many moves are on the board. */
  step: number;

  readonly path: Path;
  /** The nodes of the moves on the board. */
  readonly nodes: MoveNode[];
  readonly game: Game;
  readonly mainLine: Transcript;

  readonly #changes = listeners<Change>();
  readonly onChange = this.#changes.add;

  /** It opens at a path, as far as the tree has it. */
  constructor({ tree, own }: Subject, at: Path = firstPlace(tree)) {
    const path = at.slice(0, nodesAlong(tree.root, at).length);
    this.tree = $state.raw(tree);
    this.own = own;
    this.route = $state.raw(toEndOfLine(tree.root, path));
    this.step = $state(path.length);
    this.path = $derived(this.route.slice(0, this.step));
    this.nodes = $derived(nodesAlong(this.tree.root, this.path));
    this.game = $derived(gameAfter({ ...this.tree, moves: this.nodes.map(({ move }) => move) }));
    this.mainLine = $derived(mainLine(this.tree));
  }

  get node(): TreeNode {
    return this.nodes.at(-1) ?? this.tree.root;
  }

  /** How many of the game's own moves are on the board. */
  get stepInGame(): number {
    const fork = this.path.findIndex((index) => index > 0);
    return Math.min(fork < 0 ? this.step : fork, this.mainLine.moves.length);
  }

  get inVariation(): boolean {
    return this.step > this.stepInGame;
  }

  /** Moves along the route. */
  go(step: number): void {
    this.step = Math.max(0, Math.min(step, this.route.length));
    this.#changes.tell('step');
  }

  goTo(path: Path): void {
    const onRoute = path.every((index, step) => index === this.route[step]);
    if (!onRoute) this.route = toEndOfLine(this.tree.root, path);
    this.go(path.length);
  }

  goInGame(step: number): void {
    this.route = toEndOfLine(this.tree.root, []);
    this.go(step);
  }

  /** To the move above or below this one in the tree, at the latest fork that has one. */
  switchVariation(by: 1 | -1): void {
    const parents = [this.tree.root, ...this.nodes];
    const fork = this.path.findLastIndex((index, step) => parents[step].children[index + by]);
    if (fork >= 0) this.goTo([...this.path.slice(0, fork), this.path[fork] + by]);
  }

  /** Follows the tree if it has this move, and otherwise adds it. */
  play(move: Move): IllegalMove | null {
    const known = this.node.children.findIndex((child) => child.move === move);
    const illegal = whyIllegal(this.game, move);
    if (known >= 0) this.goTo([...this.path, known]);
    else if (illegal) return illegal;
    // A second pass would end the game, where the player only wants the other side to move again.
    else if (move === PASS && this.game.moves.at(-1) === PASS) this.go(this.step - 1);
    else this.#add(this.path, [move], 'edit');
    return null;
  }

  /** Adds an engine's line after so many moves, and shows its first. */
  follow(moves: Move[], step: number = this.step): void {
    this.#add(this.path.slice(0, step), moves, 'light');
  }

  setComment(comment: string): void {
    this.#edit({ root: withComment(this.tree.root, this.path, comment) }, this.path);
  }

  /** The result belongs to the game that was played, so it goes when another line takes its place. */
  promote(): Undo {
    return this.#editWithUndo(
      { root: withMainLine(this.tree.root, this.path), result: null },
      this.path.map(() => 0),
    );
  }

  /** Removes the last move on the board, with all that follows. */
  remove(): Undo {
    const { tree, path } = this;
    const result = this.inVariation ? tree.result : null;
    return this.#editWithUndo({ root: withoutMove(tree.root, path), result }, path.slice(0, -1));
  }

  setRule(rule: RuleSet): void {
    this.#edit({ rule }, this.path, this.step, 'light');
  }

  setNames(names: Names): void {
    this.#edit({ names }, this.path);
  }

  #add(from: Path, moves: Move[], change: Change): void {
    const { root: before, result } = this.tree;
    const atEndOfGame =
      from.length === this.mainLine.moves.length && from.every((index) => index === 0);
    const { root, path } = withLine(
      result && atEndOfGame ? withEnd(before, from) : before,
      from,
      moves,
    );
    this.#edit({ root }, path, from.length + 1, change);
  }

  #editWithUndo(changed: Partial<GameTree>, to: Path): Undo {
    const { tree, path } = this;
    this.#edit(changed, to);
    const edited = this.tree;
    // After a later edit, the old tree would undo that too.
    return () => this.tree === edited && this.#edit(tree, path);
  }

  #edit(changed: Partial<GameTree>, path: Path, step = path.length, change: Change = 'edit'): void {
    this.tree = { ...this.tree, ...changed };
    this.route = toEndOfLine(this.tree.root, path);
    this.step = step;
    this.#changes.tell(change);
  }
}
