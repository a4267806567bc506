<!-- @component Starts a run from the position on the review's board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import type { Start } from '$lib/shell/contract/game';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import type { GomokuTypes } from '../../rules';
  import { opposite } from '../../rules/board';
  import { toMove, transcriptOf } from '../../rules/game';
  import type { Computer } from '../../rules/options';
  import type { Study } from '../../study/study.svelte';
  import { lastPair, namesFor } from '../../names';
  import OpponentChoice from '../../setup/OpponentChoice.svelte';

  interface Props {
    study: Study;
    start: Start<GomokuTypes>;
    onclose: () => void;
  }

  let { study, start, onclose }: Props = $props();

  const { game, own } = untrack(() => study);
  /** One's own game goes on against the same opponent. In any other, the player has the move. */
  let computer: Computer | null = $state.raw(
    own ? own.computer : { level: 'hard', colour: opposite(toMove(game)) },
  );
  let pair: [string, string] = $state.raw(
    untrack(() =>
      own && !own.computer ? [study.tree.names.black, study.tree.names.white] : lastPair.value,
    ),
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!computer) lastPair.value = pair;
    void start({
      options: { ...transcriptOf(game), computer },
      origin: own ? 'practice' : 'imported',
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
    <OpponentChoice first={toMove(game)} bind:computer bind:pair />
    <button class="button large primary" data-first>{t('run.start')}</button>
  </form>
</Dialog>
