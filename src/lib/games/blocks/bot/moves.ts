// Where a piece can go, and by which keys: a breadth-first search of the rules' moves, on bits.
import { createFalling } from '../rules/falling';
import { COLUMNS, emptyField, VISIBLE_ROWS } from '../rules/field';
import { moved, SHAPES, type Piece, type Shape } from '../rules/piece';
import type { Spin } from '../rules/rotation';
import { FOOTPRINTS, type Footprint } from './footprints';
import { heightOf, type Grid } from './grid';

/** A piece, and what it would score as if it locked there. */
export interface Spot {
  piece: Piece;
  spin: Spin;
}

/** The turns come first, by their quarters. `down` is a soft drop all the way. */
const KEYS = ['turnRight', 'halfTurn', 'turnLeft', 'left', 'right', 'down'] as const;
export type Key = (typeof KEYS)[number];
const [HALF_TURN, LEFT, RIGHT, DOWN] = [1, 3, 4, 5];
const SPINS = ['plain', 'mini', 'spin'] as const;
const [PLAIN, MINI, FULL] = [0, 1, 2];
const FIFTH_KICK = 4;

/** A spot in 13 bits: spin, rotation, leftmost column and lowest row. */
type Pose = number;
const POSES = SPINS.length << 11;
const poseOf = (spin: number, rotation: number, x: number, y: number): Pose =>
  (spin << 11) | (rotation << 9) | (x << 5) | y;

// Every search shares these tables. An entry counts only if it bears the number of this search.
let searches = 0;
const reachedIn = new Int32Array(POSES);
const landedIn = new Int32Array(POSES);
const cameFrom = new Int16Array(POSES);
const cameBy = new Int8Array(POSES);
const queue = new Int16Array(POSES);
let queued = 0;
/** By rotation and column, a bit for each row at which the piece fits. */
const room = new Int32Array(4 << 4);

function measureRoom(grid: Grid, footprints: Footprint[]): void {
  room.fill(0);
  for (let rotation = 0; rotation < 4; rotation++) {
    const { cells, width } = footprints[rotation];
    for (let x = 0; x + width <= COLUMNS; x++) {
      let blocked = 0;
      for (let cell = 0; cell < 4; cell++) blocked |= grid[x + cells[cell][0]] >>> cells[cell][1];
      room[(rotation << 4) | x] = ~blocked;
    }
  }
}

function hasRoom(rotation: number, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && y < 32 && ((room[(rotation << 4) | x] >>> y) & 1) === 1;
}

function cornerAt(grid: Grid, x: number, y: number): number {
  return x < 0 || x >= COLUMNS || y < 0 ? 1 : (grid[x] >>> y) & 1;
}

/** For a T whose square begins at `x` and `y`. */
function spinAt(grid: Grid, rotation: number, x: number, y: number, byFifthKick: boolean): number {
  const clockwise =
    cornerAt(grid, x, y + 2) |
    (cornerAt(grid, x + 2, y + 2) << 1) |
    (cornerAt(grid, x + 2, y) << 2) |
    (cornerAt(grid, x, y) << 3);
  const open = clockwise ^ 0b1111;
  if ((open & (open - 1)) !== 0) return PLAIN;
  const front = (1 << rotation) | (1 << ((rotation + 1) & 3));
  return (open & front) === 0 || byFifthKick ? FULL : MINI;
}

function reach(pose: Pose, from: Pose, key: number): void {
  if (reachedIn[pose] === searches) return;
  reachedIn[pose] = searches;
  cameFrom[pose] = from;
  cameBy[pose] = key;
  queue[queued++] = pose;
}

function reachByTurns(grid: Grid, footprints: Footprint[], pose: Pose, isT: boolean): void {
  const from = (pose >> 9) & 3;
  for (let key = 0; key < 3; key++) {
    const rotation = (from + key + 1) & 3;
    const kicks = footprints[from].kicks[key];
    for (let kick = 0; kick < kicks.length; kick++) {
      const x = ((pose >> 5) & 15) + kicks[kick][0];
      const y = (pose & 31) + kicks[kick][1];
      if (!hasRoom(rotation, x, y)) continue;
      const { left, bottom } = footprints[rotation];
      const byFifthKick = kick === FIFTH_KICK && key !== HALF_TURN;
      const spin = isT ? spinAt(grid, rotation, x - left, y - bottom, byFifthKick) : PLAIN;
      reach(poseOf(spin, rotation, x, y), pose, key);
      break;
    }
  }
}

function encode({ piece, spin }: Spot): Pose {
  const { left, bottom } = FOOTPRINTS[piece.shape][piece.rotation];
  return poseOf(SPINS.indexOf(spin), piece.rotation, piece.x + left, piece.y + bottom);
}

function decode(shape: Shape, footprints: Footprint[], pose: Pose): Spot {
  const rotation = (pose >> 9) & 3;
  const { left, bottom } = footprints[rotation];
  const piece = { shape, rotation, x: ((pose >> 5) & 15) - left, y: (pose & 31) - bottom };
  return { piece, spin: SPINS[pose >> 11] };
}

/** Calls `land` once for each way to fill cells, with the nearest pose that a hard drop does it from. */
function explore(
  grid: Grid,
  start: Spot,
  tucks: boolean,
  land: (landed: Pose, from: Pose) => void,
): void {
  const { shape } = start.piece;
  const footprints = FOOTPRINTS[shape];
  measureRoom(grid, footprints);
  searches++;
  queued = 0;
  reach(encode(start), -1, 0);

  for (let next = 0; next < queued; next++) {
    const pose = queue[next];
    const rotation = (pose >> 9) & 3;
    const x = (pose >> 5) & 15;
    const y = pose & 31;
    const floor = heightOf(~room[(rotation << 4) | x] & ((1 << y) - 1));
    const landed = poseOf(floor === y ? pose >> 11 : PLAIN, footprints[rotation].twin, x, floor);
    if (landedIn[landed] !== searches) {
      landedIn[landed] = searches;
      land(landed, pose);
    }
    if (shape !== 'O') reachByTurns(grid, footprints, pose, shape === 'T');
    if (hasRoom(rotation, x - 1, y)) reach(poseOf(PLAIN, rotation, x - 1, y), pose, LEFT);
    if (hasRoom(rotation, x + 1, y)) reach(poseOf(PLAIN, rotation, x + 1, y), pose, RIGHT);
    if (tucks && floor < y) reach(poseOf(PLAIN, rotation, x, floor), pose, DOWN);
  }
}

/** Every place where the piece can lock. Without `tucks`, no soft drop is used. */
export function findPlacements(grid: Grid, start: Spot, tucks: boolean): Spot[] {
  const { shape } = start.piece;
  const footprints = FOOTPRINTS[shape];
  const placements: Spot[] = [];
  explore(grid, start, tucks, (landed) => placements.push(decode(shape, footprints, landed)));
  return placements;
}

/** The fewest keys after which a hard drop makes one of `findPlacements`, or null if none do. */
export function findRoute(grid: Grid, start: Spot, target: Spot, tucks: boolean): Key[] | null {
  if (start.piece.shape !== target.piece.shape) return null;
  const wanted = encode(target);
  let last = -1;
  explore(grid, start, tucks, (landed, from) => {
    if (landed === wanted) last = from;
  });
  if (last < 0) return null;
  const route: Key[] = [];
  for (let pose = last; cameFrom[pose] >= 0; pose = cameFrom[pose]) route.push(KEYS[cameBy[pose]]);
  return route.reverse();
}

const IN_VIEW = Object.fromEntries(
  SHAPES.map((shape) => [shape, createFalling(emptyField(), { shape, rotation: 0 }).piece]),
);

/** Where a shape enters, or null if it has no room to. */
export function entryOf(grid: Grid, shape: Shape): Spot | null {
  const piece = IN_VIEW[shape];
  const { cells, left } = FOOTPRINTS[shape][0];
  let blocked = 0;
  for (const cell of cells) blocked |= grid[piece.x + left + cell[0]] >>> cell[1];
  if (blocked & (1 << VISIBLE_ROWS)) return null;
  return { piece: blocked & (1 << (VISIBLE_ROWS - 1)) ? moved(piece, 0, 1) : piece, spin: 'plain' };
}
