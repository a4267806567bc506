import * as v from 'valibot';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import type { Progress } from '$lib/core/rules';
import type { Run } from '$lib/core/run';
import { setting, type Setting } from '$lib/platform/settings.svelte';
import { today } from '$lib/platform/today';
import type { SavedSummary } from '$lib/records/db/saved-runs';
import { confirm } from '$lib/ui/overlays/question.svelte';
import type { Deal, GameView, Start } from '../contract/game';
import { runsUnderWay, slotOf } from '../saves/saves.svelte';
import { newRun, type Dealer } from './new-run';

/** A run to begin, and the ids of the saved runs that the player has let go for it. */
export interface NewRun {
  run: Run;
  displaces: string[];
}

/** The options last started from a game's set-up page. */
export function lastOptions({
  rules,
  defaults,
}: Pick<GameView, 'rules' | 'defaults'>): Setting<unknown> {
  return setting(`${rules.id}.options`, rules.options, defaults);
}

/** Options for another run like one played before. A daily moves on to today's. */
export function optionsAgain(view: GameView, options: unknown): unknown {
  const parsed = v.safeParse(view.rules.options, options);
  const usable = parsed.success ? parsed.output : view.defaults;
  if (view.daily && view.rules.table(usable).day) return view.daily(today(), usable);
  return view.again?.(usable) ?? usable;
}

/**
 * What Restart and Play again deal. A deal that the player picked, a friend's or a past day's, is
 * kept with its rival. `day` is the date on which the run came on screen.
 */
export function dealAgain(view: GameView, run: Run, day: string): Deal {
  const { options, seed, names, rival, ghost, origin, version } = run;
  const picked = rival || (origin === 'known' && view.rules.table(options).day !== day);
  // Later rules might deal the same seed differently.
  if (!picked || version !== view.rules.version)
    return { options: optionsAgain(view, options), names };
  return { options, seed, names, rival, ghost, origin: 'known' };
}

/** What one tap on Play deals: what Start would, but never a daily, whose try is scarce. */
export function quickDeal(view: GameView, progress?: Progress): Deal {
  const { setup, rules, defaults } = view;
  const options = optionsAgain(view, lastOptions(view).value);
  const choices = setup.choicesOf(options, progress);
  const { mode } = rules.table(options).day ? setup.choicesOf(defaults) : choices;
  return setup.deal({ ...choices, mode }) ?? { options: defaults };
}

/** If storage cannot be read, a new run displaces nothing and is saved beside whatever is there. */
async function runsInSlot({ rules, versions }: Dealer, options: unknown): Promise<SavedSummary[]> {
  const slot = rules.slot(options);
  if (slot === null) return [];
  const runs = await runsUnderWay().catch(() => []);
  // A damaged run gives way in any slot, as nothing else would ever clear it. A newer release's stays.
  const givesWay = (run: SavedSummary): boolean =>
    run.version > rules.version ? false : (slotOf(versions, run) ?? slot) === slot;
  return runs.filter((run) => run.game === rules.id && !run.finished && givesWay(run));
}

/** A ranked try at a daily is worth asking about even before its first move. */
async function mayDiscard(runs: SavedSummary[]): Promise<boolean> {
  if (runs.some(({ origin }) => origin === 'daily')) return confirm('run.discardDaily');
  return runs.every(({ moves }) => moves === 0) || confirm('run.discard');
}

function openPlayPage(newRun: NewRun): Promise<void> {
  return goto(resolve(`/${newRun.run.game}/play/`), { state: { newRun } });
}

/** The second tap of a double tap would replace the first's run, and with it a daily's first try. */
let starting = false;

export function starter(
  dealer: Dealer,
  begin: (next: NewRun) => Promise<void> = openPlayPage,
): Start {
  return async (deal, { ask = true } = {}) => {
    if (starting) return;
    starting = true;
    try {
      const displaced = await runsInSlot(dealer, deal.options);
      if (ask && !(await mayDiscard(displaced))) return;
      await begin({ run: await newRun(dealer, deal), displaces: displaced.map(({ id }) => id) });
    } finally {
      starting = false;
    }
  };
}
