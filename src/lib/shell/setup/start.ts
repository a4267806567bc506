import * as v from 'valibot';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { page } from '$app/state';
import { logLength } from '$lib/core/log';
import type { Run } from '$lib/core/run';
import { setting, type Setting } from '$lib/platform/settings.svelte';
import { confirm } from '$lib/ui/overlays/question.svelte';
import type { GameView, Start } from '../contract/game';
import { newRun, type Dealer } from './new-run';
import { keptRun } from '../live/saves';
import { t } from '../words';

/** A new run on its way to the play page. It travels in memory, so play needs no storage. */
let waiting: Run | null = $state.raw(null);
/** The second tap of a double tap would replace the first's run, and with it a daily's first try. */
let starting = false;

/** Reactive. */
export function takeNewRun(game: string): Run | null {
  const run = waiting;
  if (run?.game !== game) return null;
  waiting = null;
  return run;
}

/** The options last started from a game's set-up page. */
export function lastOptions({ rules, defaults }: GameView): Setting<unknown> {
  return setting(`${rules.id}.options`, rules.options, defaults);
}

/** Options for another run like one played before. */
export function optionsAgain(view: GameView, options: unknown): unknown {
  const parsed = v.safeParse(view.rules.options, options);
  const usable = parsed.success ? parsed.output : view.defaults;
  return view.again?.(usable) ?? usable;
}

async function mayDiscard(game: string): Promise<boolean> {
  const run = await keptRun(game);
  if (run === null || run === 'damaged') return true;
  return logLength(run.log) === 0 || confirm(t.discard);
}

export function starter(view: Dealer): Start {
  const { rules } = view;
  return async (deal, { ask = true } = {}) => {
    if (starting) return;
    starting = true;
    try {
      if (ask && !(await mayDiscard(rules.id))) return;
      const path = `/${rules.id}/play/` as const;
      waiting = await newRun(view, deal);
      if (!page.url.pathname.endsWith(path)) await goto(resolve(path));
    } finally {
      starting = false;
    }
  };
}
