import { ok, refuse } from '$lib/core/result';
import {
  columnOf,
  createBoard,
  MAX_SIZE,
  opposite,
  PASS,
  pointAt,
  pointsOf,
  rowOf,
  type Colour,
  type Move,
  type Point,
} from '../rules/board';
import { columnLetter, moveName, pointName } from '../rules/notation';
import { resultOf } from '../tree/result';
import { appended, type GameTree, type MoveNode, type TreeNode } from '../tree/tree';
import {
  draftThatFits,
  emptyDraft,
  parseRule,
  parseSize,
  type Draft,
  type Entry,
  type Parsed,
} from './draft';
import { excerpt, type FileProblem } from './problems';
import { makeResult, parseResult } from './result';
import { makeProperty, readSgfGames, type SgfGame, type SgfNode } from './sgf-syntax';

type Property = SgfNode['properties'][number];

/** 4 is Gomoku, but programs for it also write 1 (Go), 5 and 11. */
const GAME_NUMBERS = ['1', '4', '5', '11'];
const MOVES: Partial<Record<string, Colour>> = { B: 'black', W: 'white' };
const LETTERS = { black: 'B', white: 'W' };
const SET_UP: Partial<Record<string, Colour | null>> = { AB: 'black', AW: 'white', AE: null };
const SHAPES: Partial<Record<string, string>> = { TR: '△', CR: '○', SQ: '□', MA: '×' };
/** Far more than any position needs; it bounds the work that a file of rectangles can ask for. */
const MAX_SET_UP = 10 * MAX_SIZE * MAX_SIZE;

const isMove = ({ name }: Property): boolean => name === 'B' || name === 'W';
const isSetup = ({ name, value }: Property): boolean => SET_UP[name] !== undefined && value !== '';

/** Two letters: the column, then the row from the top. */
function parsePlace(size: number, value: string): Point | null {
  const letters = value.trim();
  if (!/^[a-z]{2}$/i.test(letters)) return null;
  return pointAt(size, parseInt(letters[0], 36) - 10, parseInt(letters[1], 36) - 10);
}

function parseMove(size: number, value: string): Move | null {
  return value.trim() === '' || (value === 'tt' && size < 20) ? PASS : parsePlace(size, value);
}

/** One point, or with `aa:cc`, every point of a rectangle. */
function parseRectangle(size: number, value: string): Point[] {
  const [from, to = from] = value.split(':', 2).map((corner) => parsePlace(size, corner));
  if (from === null || to === null) return [];
  const points: Point[] = [];
  for (let row = rowOf(size, from); row <= rowOf(size, to); row++) {
    for (let column = columnOf(size, from); column <= columnOf(size, to); column++)
      points.push(row * size + column);
  }
  return points;
}

function firstLine(root: SgfNode): SgfNode[] {
  const line = [root];
  for (let node = root.children.at(0); node; node = node.children.at(0)) line.push(node);
  return line;
}

function everyStone(root: SgfNode): string[] {
  const nodes = [root];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes
    .flatMap(({ properties }) => properties.filter((each) => isMove(each) || isSetup(each)))
    .flatMap(({ value }) => value.split(':'));
}

function readSetup(draft: Draft, properties: Property[]): FileProblem | null {
  const board = createBoard(draft.size);
  let count = 0;
  for (const { name, value } of properties.filter(isSetup)) {
    const colour = SET_UP[name] ?? null;
    const points = parseRectangle(draft.size, value);
    if (points.length === 0) return { kind: 'badSetup', text: excerpt(`${name}[${value}]`) };
    count += points.length;
    if (count > MAX_SET_UP) return { kind: 'tooManyStones' };
    for (const point of points) {
      if (colour && (board.stones[point] ?? colour) !== colour)
        return { kind: 'setupTwice', point: pointName(draft.size, point) };
      board.stones[point] = colour;
    }
  }
  draft.setup = { black: pointsOf(board, 'black'), white: pointsOf(board, 'white') };
  return null;
}

function annotate(size: number, node: TreeNode, { name, value }: Property): void {
  const shape = SHAPES[name];
  if (name === 'C' && value.trim()) {
    node.comment = node.comment ? `${node.comment}\n${value.trim()}` : value.trim();
  } else if (name === 'LB') {
    const [point, label] = [parsePlace(size, value.slice(0, 2)), value.slice(3).trim()];
    if (point !== null && label) (node.marks ??= {})[point] = label;
  } else if (shape) {
    for (const point of parseRectangle(size, value)) (node.marks ??= {})[point] = shape;
  }
}

/** Where a line of the tree has got to. */
interface Tip {
  node: TreeNode;
  turn: Colour;
  moves: number;
}

function extend({ node, turn, moves }: Tip, move: Move): Tip {
  const child: MoveNode = { move, children: [] };
  node.children = appended(node.children, child);
  return { node: child, turn: opposite(turn), moves: moves + 1 };
}

/** Adds a node's move to a line. In the game itself, a colour that plays twice means a lost move. */
function readNode(size: number, { properties }: SgfNode, from: Tip, inGame: boolean): Parsed<Tip> {
  let tip = from;
  for (const { name, value } of properties.filter(isMove)) {
    const [move, colour] = [parseMove(size, value), name === 'B' ? 'black' : 'white'] as const;
    const number = tip.moves + 1;
    if (move === null)
      return refuse({ kind: 'offBoard', move: number, point: excerpt(`${name}[${value}]`), size });
    if (colour !== tip.turn) {
      if (inGame)
        return refuse({ kind: 'outOfTurn', move: number, point: moveName(size, move), colour });
      tip = extend(tip, PASS);
    }
    tip = extend(tip, move);
  }
  for (const property of properties) annotate(size, tip.node, property);
  return ok(tip);
}

/** A fault in the game refuses it. One in a variation only cuts that variation short. */
function readTree(draft: Draft, line: SgfNode[], setUpBy: number): FileProblem | null {
  const branches: [SgfNode, Tip][] = [];
  let cuts = 0;
  let tip: Tip = { node: draft.root, turn: draft.first, moves: 0 };
  for (const [index, node] of line.entries()) {
    if (index > setUpBy && node.properties.some(isSetup))
      return { kind: 'lateSetup', move: tip.moves };
    const read = readNode(draft.size, node, tip, true);
    if (!read.ok) return read.problem;
    tip = read.value;
    // A branch that leaves before the stones are set up starts from another position.
    if (index < setUpBy) cuts += node.children.length - 1;
    else for (const child of node.children.slice(1).reverse()) branches.push([child, tip]);
  }
  for (let branch = branches.pop(); branch; branch = branches.pop()) {
    const [node, from] = branch;
    const read = node.properties.some(isSetup) ? null : readNode(draft.size, node, from, false);
    if (!read?.ok) cuts++;
    else for (const child of node.children.toReversed()) branches.push([child, read.value]);
  }
  if (tip.node.children.length > 0) tip.node.ends = true;
  if (cuts > 0) draft.notes.push({ kind: 'variationsCut', count: cuts });
  return null;
}

function readDraft({ root, fault }: SgfGame): Parsed {
  if (fault) return refuse(fault());
  const line = firstLine(root);
  const properties = line.flatMap((node) => node.properties);
  const find = (wanted: string): string =>
    properties.find(({ name }) => name === wanted)?.value.trim() ?? '';
  if (find('GM') && !GAME_NUMBERS.includes(find('GM')))
    return refuse({ kind: 'otherGame', text: excerpt(`GM[${find('GM')}]`) });
  const size = find('SZ') ? parseSize(find('SZ')) : null;
  if (size && !size.ok) return size;
  const stones = size ? [] : everyStone(root);

  const draft: Draft = {
    ...(size
      ? emptyDraft(size.value)
      : draftThatFits((tried) => stones.every((stone) => parseMove(tried, stone) !== null))),
    rule: parseRule(find('RU')),
    names: { black: find('PB'), white: find('PW') },
    result: parseResult(find('RE')),
    event: find('EV') || find('GN'),
    date: find('DT'),
    ...(find('GC') && { summary: find('GC') }),
  };
  const firstMove = line.findIndex((node) => node.properties.some(isMove));
  const opening = firstMove < 0 ? line : line.slice(0, firstMove + 1);
  const badSetup = readSetup(
    draft,
    opening.flatMap((node) => node.properties),
  );
  if (badSetup) return refuse(badSetup);

  // The first move settles whose turn it is. Without one the file may say, or the stones do.
  const { black, white } = draft.setup;
  draft.first =
    MOVES[properties.find(isMove)?.name ?? find('PL').toUpperCase()] ??
    (black.length === white.length + 1 ? 'white' : 'black');
  const badMove = readTree(
    draft,
    line,
    opening.findLastIndex((node) => node.properties.some(isSetup)),
  );
  return badMove ? refuse(badMove) : ok(draft);
}

function keywordsOf({ root }: SgfGame): string {
  const properties = root.children.at(0)?.properties ?? [];
  return properties
    .flatMap(({ name, value }) => (/^(P[BW]|EV|GN|DT)$/.test(name) ? [value] : []))
    .join(' ');
}

export function parseSgf(text: string): Parsed<Entry[]> {
  const games = readSgfGames(text);
  if (!games.ok) return games;
  return ok(
    games.value.map((game) => ({ keywords: keywordsOf(game), read: () => readDraft(game) })),
  );
}

function makePlace(size: number, move: Move): string {
  return move === PASS ? '' : columnLetter(columnOf(size, move)) + columnLetter(rowOf(size, move));
}

function makeAnnotations(size: number, { comment = '', marks }: TreeNode): string {
  if (!marks) return makeProperty('C', comment);
  const all = Object.entries(marks).map(([point, label]) => ({
    place: makePlace(size, Number(point)),
    label,
  }));
  const shapes = Object.entries(SHAPES).map(([name, shape]) =>
    makeProperty(name, ...all.filter(({ label }) => label === shape).map(({ place }) => place)),
  );
  const labels = all
    .filter(({ label }) => !Object.values(SHAPES).includes(label))
    .map(({ place, label }) => `${place}:${label}`);
  return makeProperty('C', comment) + shapes.join('') + makeProperty('LB', ...labels);
}

/** All that follows a node. Where the game ends and variations go on, the first branch is empty. */
function makeBranches(size: number, { children, ends }: TreeNode, turn: Colour): string {
  const forks = children.length + (ends ? 1 : 0) > 1;
  let text = ends ? (forks ? '\n(;)' : ';') : '';
  for (const child of children) {
    const annotations = child.comment || child.marks ? makeAnnotations(size, child) : '';
    const branch =
      `;${LETTERS[turn]}[${makePlace(size, child.move)}]${annotations}` +
      makeBranches(size, child, opposite(turn));
    text += forks ? `\n(${branch})` : branch;
  }
  return text;
}

export function makeSgf(tree: GameTree): string {
  const { size, setup, names, root, first } = tree;
  const result = resultOf(tree);
  const places = (points: Point[]): string[] => points.map((point) => makePlace(size, point));
  const header = [
    `FF[4]GM[4]CA[UTF-8]AP[Recess:1]SZ[${size}]RU[${tree.rule}]`,
    makeProperty('PB', names.black),
    makeProperty('PW', names.white),
    makeProperty('RE', result ? makeResult(result) : ''),
    makeProperty('EV', tree.event),
    makeProperty('DT', tree.date),
    makeProperty('GC', tree.summary ?? ''),
    makeProperty('AB', ...places(setup.black)),
    makeProperty('AW', ...places(setup.white)),
    makeProperty('PL', LETTERS[first]),
    makeAnnotations(size, root),
  ];
  return `(;${header.join('')}\n${makeBranches(size, root, first)})\n`;
}
