import type { Outcome, Rules } from '$lib/core/rules';
import { act } from './act';
import { actionSchema } from './actions';
import { advance } from './advance';
import { optionsSchema, tableOf } from './modes';
import { createState, type BlocksTypes, type State } from './state';

function outcome({ ending, score, ticks, lines, level, counts }: State): Outcome | null {
  if (!ending) return null;
  const result = ending === 'lines' || ending === 'time' ? 'won' : 'lost';
  return { result, score, ticks, penalty: 0, aided: false, stats: { lines, level, ...counts } };
}

export const rules: Rules<BlocksTypes> = {
  id: 'blocks',
  version: 1,
  options: optionsSchema,
  action: actionSchema,
  giveUp: { type: 'giveUp' },
  releaseKeys: { type: 'releaseKeys' },
  start: createState,
  act,
  advance,
  outcome,
  table: tableOf,
  slot: ({ mode }) => (mode === 'daily' ? mode : 'free'),
};

export const versions = [rules];
