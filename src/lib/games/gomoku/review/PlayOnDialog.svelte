<!-- @component Starts a run from the position on the review's board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import type { Start } from '$lib/shell/contract/game';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import type { GomokuTypes } from '../rules';
  import { opposite } from '../rules/board';
  import { toMove, transcriptOf, type Transcript } from '../rules/game';
  import type { Computer } from '../rules/options';
  import type { StudiedGame } from './studied-game';
  import { lastPair, namesFor } from '../names';
  import OpponentChoice from '../setup/OpponentChoice.svelte';

  interface Props {
    game: Transcript;
    origin: StudiedGame['origin'];
    start: Start<GomokuTypes>;
    onclose: () => void;
  }

  let { game, origin, start, onclose }: Props = $props();
  let computer: Computer | null = $state.raw({
    level: 'hard',
    colour: untrack(() => opposite(toMove(game))),
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void start({
      options: { ...transcriptOf(game), computer },
      origin,
      names: namesFor({ computer }),
    });
  }
</script>

<Dialog
  title={t('gomoku.study.playOnFrom', { move: game.moves.length })}
  closeLabel={t('app.close')}
  {onclose}
>
  <form style:display="contents" {onsubmit}>
    <OpponentChoice first={toMove(game)} bind:computer bind:pair={lastPair.value} />
    <button class="button large primary" data-first>{t('run.start')}</button>
  </form>
</Dialog>
