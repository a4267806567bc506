import { onDestroy, untrack } from 'svelte';
import { t } from '$lib/i18n';
import { afterPaint } from '$lib/platform/after-paint';
import type { Play } from '$lib/shell/contract/play';
import { notify } from '$lib/ui/overlays/notices.svelte';
import { tileName } from '../board/tile-name';
import { Selection } from '../input/selection.svelte';
import { facesOf, loadFaces, setFor, type Face } from '../pictures/faces.svelte';
import { isHidden } from '../rules/mechanics';
import type { SoloTypes } from '../rules/state';
import { Announcer } from './announcer.svelte';

/** What one player has at a board. */
export interface Seat {
  selection: Selection;
  announcer: Announcer;
  /** Reactive: the pictures in play, once they have loaded. */
  readonly faces: Face[] | undefined;
  /** Reactive: whether the board can be played on now. */
  readonly inPlay: boolean;
}

/** Lasts as long as the component that calls it. A `silent` seat, a bot's, announces nothing. */
export function takeSeat(play: Play<SoloTypes>, isTurned: () => boolean, silent = false): Seat {
  const set = $derived(setFor(play.state.options, play.state.stage));
  const kinds = $derived(play.state.terms.kinds);
  const allFaces = $derived(facesOf(set));
  const faces = $derived(allFaces?.slice(0, kinds));
  const inPlay = $derived(play.phase.is === 'playing' && play.state.phase === 'playing');

  const announcer = new Announcer(play, (cell, revealed) => {
    const { board } = play.state;
    const concealed = !revealed && isHidden(board, cell);
    return tileName(board, cell, { faces: faces ?? [], turned: isTurned(), concealed });
  });
  const selection = new Selection(play, (event) => announcer.announce(event));

  $effect(() =>
    play.onEvent((event) => {
      selection.clear();
      if (!silent) afterPaint(() => announcer.announce(event));
    }),
  );
  onDestroy(() => announcer.hide());

  // Each resumption is another try, and the player loses no time to an empty board.
  $effect(() => {
    if (faces) return;
    const loading = loadFaces(set);
    loading.catch(() => notify(t('app.notLoaded')));
    if (inPlay) untrack(() => play.waitFor(loading));
  });

  return {
    selection,
    announcer,
    get faces() {
      return faces;
    },
    get inPlay() {
      return inPlay;
    },
  };
}
