import * as v from 'valibot';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { t } from '$lib/i18n';
import { notify } from '$lib/ui/overlays/notices.svelte';
import type { Game } from '../contract/game';
import { runsUnderWay } from '../saves/saves.svelte';
import { lastOptions, starter } from '../setup/start';

/** Goes to the board of a game's daily: the try that is under way, or else a new one. */
export async function playDaily(game: Game, day: string): Promise<void> {
  if (game.screens?.daily) return goto(resolve(`/${game.id}/daily/?day=${day}`));
  const view = await game.view().then(
    (module) => module.default,
    () => null,
  );
  if (!view?.daily) return notify(t('app.notLoaded'));
  const { rules } = view;
  const options = view.daily(day, lastOptions(view).value);
  const underWay = (await runsUnderWay().catch(() => [])).some(
    (run) =>
      run.game === game.id &&
      v.is(rules.options, run.options) &&
      rules.table(run.options).day === day,
  );
  if (underWay) await goto(resolve(`/${game.id}/play/?slot=${rules.slot(options)}`));
  else await starter(view)({ options });
}
