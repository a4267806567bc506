import { TABLE_BITS } from '$lib/games/gomoku/engine/shared/table';
import type { RuleSet } from '$lib/games/gomoku/rules/lines';
import { availableParallelism } from 'node:os';

/** What a manager has said through INFO, under the protocol's own names. */
export const DEFAULT_SETTINGS = {
  timeout_turn: 5000,
  /** 0 is no limit. */
  timeout_match: 0,
  time_left: Infinity,
  /** In bytes; 0 is no limit. */
  max_memory: 0,
  rule: 0,
  thread_num: 1,
};

export type Settings = typeof DEFAULT_SETTINGS;

export function isSetting(key: string): key is keyof Settings {
  return Object.hasOwn(DEFAULT_SETTINGS, key);
}

/** Yixin-Board speaks a protocol of its own, which gives some of Gomocup's words another sense. */
export type Dialect = 'gomocup' | 'yixin';

const EXACTLY_FIVE = 1;
const CONTINUOUS = 2;
const RENJU = 4;
const CARO = 8;
const YIXIN_RENJU = 2;

/** The rule that the manager asked for, or the name of one that Recess does not play. */
export function ruleOf({ rule }: Settings, dialect: Dialect): RuleSet | { unplayed: string } {
  if (dialect === 'yixin' && rule === YIXIN_RENJU) return 'renju';
  if (rule >= 2 * CARO) return { unplayed: `rule ${rule}` };
  if (rule & CARO) return { unplayed: 'caro' };
  if (rule & CONTINUOUS) return { unplayed: 'a continuous game' };
  return rule & RENJU ? 'renju' : rule & EXACTLY_FIVE ? 'standard' : 'freestyle';
}

/** Kept back from each turn for the pipe, and for the system running something else. */
const RESERVE_MS = 10;
const RESERVE_SHARE = 0.03;
/** Kept back from the match for the many moves that may have to be made at once. */
const MATCH_RESERVE_MS = 300;
const MOVES_TO_COME = 20;

export function thinkingTime({ timeout_turn, time_left }: Settings): number {
  const forTurn = timeout_turn * (1 - RESERVE_SHARE) - RESERVE_MS;
  return Math.max(0, Math.min(forTurn, (time_left - MATCH_RESERVE_MS) / MOVES_TO_COME));
}

/** About what Node and the engine take without the table, and what each further thread does. */
const OVERHEAD_BYTES = 62 * 2 ** 20;
const HELPER_BYTES = 24 * 2 ** 20;
const MIN_TABLE_BITS = 12;

export const MAX_THREADS = availableParallelism();

export interface Resources {
  threads: number;
  /** Of each thread's table. */
  tableBits: number;
}

/** As many threads as were asked for, have a core and fit into memory. */
export function resourcesOf({ max_memory, thread_num }: Settings): Resources {
  const spare = (max_memory || Infinity) - OVERHEAD_BYTES;
  const threads = Math.max(
    1,
    Math.min(thread_num, MAX_THREADS, 1 + Math.floor(spare / HELPER_BYTES)),
  );
  const entries = Math.max(1, (spare - (threads - 1) * HELPER_BYTES) / threads / 16);
  return {
    threads,
    tableBits: Math.max(MIN_TABLE_BITS, Math.min(TABLE_BITS, Math.floor(Math.log2(entries)))),
  };
}
