import type { Outcome, Table } from './rules';

export const MOST_STARS = 3;

/**
 * What a table's stars take, the easiest first: a score, or a time in ticks. It has three marks in
 * an endless mode, and two in any other, where winning is the first star.
 */
export type Par = number[];

/** How a game's results are judged. It is plain data, so any page can judge without loading the game. */
export interface Scale {
  /** By mode and then level, in the order that they are shown. A table without one has no stars. */
  pars: Record<string, Record<string, Par | undefined> | undefined>;
  /** The modes that go on until the player loses, and where a loss is therefore no failure. */
  endless: string[];
  /** As in the rules. A run that took one gets a single star at most. */
  freeAids: string[];
}

type Place = Pick<Table, 'mode' | 'level' | 'par'>;

function listedPar({ pars }: Scale, { mode, level }: Place): Par | undefined {
  const levels = Object.hasOwn(pars, mode) ? pars[mode] : undefined;
  return levels && Object.hasOwn(levels, level) ? levels[level] : undefined;
}

export function parOf(scale: Scale, table: Place): Par | undefined {
  return listedPar(scale, table) ?? table.par;
}

/** Every table of the game's own that has stars. */
export function starredTables({ pars }: Scale): Place[] {
  return Object.entries(pars).flatMap(([mode, levels = {}]) =>
    Object.keys(levels).map((level) => ({ mode, level })),
  );
}

/** A failure is recorded, and may rank, but earns no star and no trophy. */
export function isFailure({ endless }: Scale, { mode }: Place, { result }: Outcome): boolean {
  return result !== 'won' && !endless.includes(mode);
}

/** The figure that a table ranks by. */
export function figureOf(by: Table['by'], { score, ticks, penalty }: Figures): number {
  return by === 'time' ? ticks + penalty : score;
}

type Figures = Pick<Outcome, 'score' | 'ticks' | 'penalty'>;

export function reaches(by: Table['by'], figure: number, mark: number): boolean {
  return by === 'time' ? figure <= mark : figure >= mark;
}

export function tookFreeAid(
  { freeAids }: Pick<Scale, 'freeAids'>,
  { stats }: Pick<Outcome, 'stats'>,
): boolean {
  return freeAids.some((aid) => stats[aid] > 0);
}

/** Null where the table has no par. */
export function starsOf(scale: Scale, table: Table, outcome: Outcome): number | null {
  const par = parOf(scale, table);
  if (!par) return null;
  if (isFailure(scale, table, outcome)) return 0;
  const missed = par.filter((mark) => !reaches(table.by, figureOf(table.by, outcome), mark));
  const most = tookFreeAid(scale, outcome) ? 1 : MOST_STARS;
  return Math.min(most, MOST_STARS - missed.length);
}

/** A game's stars, from the best record of each table. A player's own levels add none. */
export function starsEarned(scale: Scale, bests: (Outcome & { table: Table })[]): number {
  return bests
    .filter(({ table }) => listedPar(scale, table))
    .reduce((sum, best) => sum + (starsOf(scale, best.table, best) ?? 0), 0);
}
