import { ok, refuse } from '$lib/core/result';
import { PASS } from '../rules/board';
import { gameAfter, playOut } from '../rules/game';
import type { RuleSet } from '../rules/lines';
import { moveName, pointName } from '../rules/notation';
import { continuation, mainLine, type GameTree, type MoveNode, type TreeNode } from '../tree/tree';
import type { Draft, Parsed } from './draft';
import type { FileProblem, Note } from './problems';

const MAX_NAME = 400;

/** A game whose main line is legal, a closing foul aside, and whose variations are on free points. */
export interface OpenedGame {
  tree: GameTree;
  notes: Note[];
}

export type Judge = (draft: Draft) => Parsed<OpenedGame>;

function findFault(draft: Draft, rule: RuleSet): FileProblem | null {
  const game = mainLine({ ...draft, rule });
  const { size, setup, moves } = game;
  const stones = [...setup.black, ...setup.white];
  const twice = stones.find((point, index) => stones.indexOf(point) < index);
  if (twice !== undefined) return { kind: 'setupTwice', point: pointName(size, twice) };
  const played = playOut(game);
  if (played.ok) return null;
  const { problem } = played;
  const where = { point: moveName(size, moves[problem.move - 1]), size };
  return { ...problem, ...where };
}

/** At a club Black may play a forbidden point, and loses by it. */
function isClosingFoul(draft: Draft, fault: FileProblem | null): boolean {
  return fault?.kind === 'forbidden' && fault.move === continuation(draft.root).length;
}

/** Go programs close a record with two passes. They mean a draw only where the rules have passes. */
function dropClosingPasses(draft: Draft, rule: RuleSet): void {
  const line = continuation(draft.root);
  const stones = line.findLastIndex(({ move }) => move !== PASS) + 1;
  if (stones === line.length) return;
  const played = playOut({ ...draft, rule, moves: line.slice(0, stones).map(({ move }) => move) });
  const isGoEnding = rule === 'freestyle' && line.length - stones >= 2;
  if (isGoEnding || (played.ok && played.value.ending))
    (line[stones - 1] ?? draft.root).children = [];
}

/**
 * Cuts each variation where it cannot be shown, and counts the cuts. To judge every move of an opening
 * book would take seconds, so fouls and fives wait until their position is on the board.
 */
function prune({ size, setup, root }: Draft): number {
  const taken = new Uint8Array(size * size);
  for (const point of [...setup.black, ...setup.white]) taken[point] = 1;
  let cuts = 0;

  function visit(node: TreeNode, passes: number): void {
    const fits = ({ move }: MoveNode): boolean => passes < 2 && (move === PASS || !taken[move]);
    if (!node.children.every(fits)) {
      const kept = node.children.filter(fits);
      cuts += node.children.length - kept.length;
      node.children = kept;
      if (kept.length === 0) delete node.ends;
    }
    for (const child of node.children) {
      if (child.move === PASS) visit(child, passes + 1);
      else {
        taken[child.move] = 1;
        visit(child, 0);
        taken[child.move] = 0;
      }
    }
  }
  visit(root, 0);
  return cuts;
}

function oneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, MAX_NAME)
    .trim();
}

/** Takes a draft as it is, whatever the rules say of its main line. */
export function accept(draft: Draft, rule: RuleSet, ...remarks: Note[]): OpenedGame {
  const count = prune(draft);
  const { notes, names, event, date, ...rest } = draft;
  const tree: GameTree = {
    ...rest,
    rule,
    names: { black: oneLine(names.black), white: oneLine(names.white) },
    event: oneLine(event),
    date: oneLine(date),
  };
  if (gameAfter(mainLine(tree)).ending) tree.result = null;
  if (count > 0) remarks.push({ kind: 'variationsCut', count });
  return { tree, notes: [...notes, ...remarks] };
}

/** Any forbidden move is a fault. */
export function judgeStrictly(draft: Draft, rule: RuleSet): Parsed<OpenedGame> {
  dropClosingPasses(draft, rule);
  const fault = findFault(draft, rule);
  return fault ? refuse(fault) : ok(accept(draft, rule));
}

export function judgeUnder(draft: Draft, rule: RuleSet): Parsed<OpenedGame> {
  const judged = judgeStrictly(draft, rule);
  if (judged.ok || !isClosingFoul(draft, judged.problem)) return judged;
  return ok(accept(draft, rule, { kind: 'lostByFoul', because: judged.problem }));
}

/** Few files name their rules, but a game that goes on after six in a row was not freestyle. */
export function judgeUnderBestRule(draft: Draft, usual: RuleSet = 'freestyle'): Parsed<OpenedGame> {
  const mayBeFoul =
    !draft.rule && draft.result?.winner === 'white' && draft.result.by !== 'resigned';
  const rule =
    mayBeFoul && isClosingFoul(draft, findFault(draft, 'renju')) ? 'renju' : (draft.rule ?? usual);
  const asWritten = judgeUnder(draft, rule);
  if (asWritten.ok) return asWritten;
  const because = asWritten.problem;
  const other = (['freestyle', 'standard'] as const).find((each) => !findFault(draft, each));
  if (other) return ok(accept(draft, other, { kind: 'ruleAssumed', rule: other, because }));
  // The first line of an opening book is one among thousands, and must not shut them out.
  const isBook = [draft.root, ...continuation(draft.root)].some(
    ({ children }) => children.length > 1,
  );
  return isBook && (because.kind === 'over' || because.kind === 'forbidden')
    ? ok(accept(draft, rule))
    : asWritten;
}
