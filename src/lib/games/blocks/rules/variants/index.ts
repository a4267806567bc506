import type { Mode } from '../modes';
import type { State } from '../state';
import { battle } from './battle';
import { dig } from './dig';
import { drill } from './drill';
import type { Variant } from './variant';
import { zen } from './zen';

const VARIANTS: Partial<Record<Mode, Variant>> = {
  dig,
  finesse: drill,
  zen,
  versus: battle,
  friend: battle,
};

export function variantOf({ options }: State): Variant {
  return VARIANTS[options.mode] ?? {};
}

export function linesDone(state: State): number {
  return variantOf(state).linesDone?.(state) ?? state.lines;
}
