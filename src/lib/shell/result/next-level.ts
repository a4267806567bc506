import type { Outcome, Table } from '$lib/core/rules';
import { parOf, starsOf, type Scale } from '$lib/core/stars';
import type { Deal, GameView } from '../contract/game';

/** In a mode that cannot be won, so many stars show that a player is ready for more. */
const READY_STARS = 2;

/** The next difficulty of the same mode, after a result that has earned it. */
export function nextLevel(
  { setup, rules }: Pick<GameView, 'setup' | 'rules'>,
  scale: Scale,
  options: unknown,
  outcome: Outcome,
): { name: string; deal: Deal } | null {
  const table: Table = rules.table(options);
  const ready = outcome.result === 'won' || (starsOf(scale, table, outcome) ?? 0) >= READY_STARS;
  if (!ready || table.day) return null;
  const choices = setup.choicesOf(options);
  const levels = setup.levels(choices);
  const at = levels.findIndex(({ value }) => value === choices.level);
  const next = at < 0 ? undefined : levels.at(at + 1);
  const deal = next && setup.deal({ ...choices, level: next.value });
  if (!deal || next.longer) return null;
  const nextTable = rules.table(deal.options);
  // After the difficulties that have stars comes at most a custom one, which is no step up.
  const isStepUp = parOf(scale, nextTable) || !parOf(scale, table);
  return nextTable.level !== table.level && isStepUp ? { name: next.name, deal } : null;
}
