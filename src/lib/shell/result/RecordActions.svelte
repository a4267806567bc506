<!-- @component The two things to do with a record: watch it, and send it to a friend. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Run } from '$lib/core/run';
  import { t } from '$lib/i18n';
  import type { RunRecord } from '$lib/records/record';
  import Icon from '$lib/ui/Icon.svelte';
  import { PLAY, SHARE } from '$lib/ui/icons';
  import type { Game } from '../contract/game';
  import { isReviewable } from '../contract/game';
  import { shareLink } from './sharing';
  import TooLongDialog from './TooLongDialog.svelte';

  interface Props {
    game: Game | undefined;
    record: RunRecord;
    /** Null until it is loaded, or if it is lost. */
    run: Run | null;
  }

  let { game, record, run }: Props = $props();
  let tooLong = $state(false);

  async function share(): Promise<void> {
    if (run) tooLong = !(await shareLink(run));
  }
</script>

<div class="row">
  <a class="button" href={resolve(`/replay/?record=${record.id}`)}>
    <Icon path={PLAY} size={18} />{t('run.watch')}
  </a>
  <button class="button" disabled={!run} onclick={share}>
    <Icon path={SHARE} size={18} />{isReviewable(game) ? t('run.shareGame') : t('run.challenge')}
  </button>
</div>

{#if tooLong && run}
  <TooLongDialog {record} {run} onclose={() => (tooLong = false)} />
{/if}

<style>
  /* A second row would push a small phone's last buttons out of view, so the words wrap instead. */
  .row {
    flex-wrap: nowrap;
  }

  @media (max-width: 18em) {
    .row {
      flex-wrap: wrap;
    }
  }

  .row > a {
    flex-shrink: 0;
  }

  .button {
    gap: 4px;
    padding-inline: 6px;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
