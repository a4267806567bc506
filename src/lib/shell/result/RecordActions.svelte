<!-- @component All that can be done with a record, away from the play page. -->
<script lang="ts">
  import type { Run } from '$lib/core/run';
  import { t } from '$lib/i18n';
  import type { RunRecord } from '$lib/records/record';
  import { notify } from '$lib/ui/overlays/notices.svelte';
  import type { Deal, Game } from '../contract/game';
  import { starter } from '../setup/start';
  import { recordActions, watchAction, type ShareDialog } from '../share/record-actions';
  import ShareDialogs from '../share/ShareDialogs.svelte';
  import ActionButton from './ActionButton.svelte';

  interface Props {
    game: Game | undefined;
    record: RunRecord;
    /** Null until it is loaded, or if it is lost. */
    run: Run | null;
  }

  let { game, record, run }: Props = $props();
  let showing: ShareDialog | null = $state(null);

  /** Under the record's own rules, as a later version might deal the same seed differently. */
  async function start(deal: Deal): Promise<void> {
    const view = await game?.view().catch(() => undefined);
    const versions = view?.default.versions ?? [];
    const rules = versions.find(({ version }) => version === record.version);
    if (rules) await starter({ rules, versions })(deal);
    else notify(t(view ? 'challenge.problems.newer' : 'app.notLoaded'));
  }

  const actions = $derived(
    run
      ? recordActions({ game, record, run }, start, (dialog) => (showing = dialog))
      : [watchAction(record)],
  );
</script>

<div>
  {#each actions as action (action.icon)}<ActionButton {action} />{/each}
</div>

{#if run}<ShareDialogs {record} {run} bind:showing />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7rem, 40%), 1fr));
    gap: 8px;
  }
</style>
